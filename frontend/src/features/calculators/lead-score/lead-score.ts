import { ENGAGEMENT, FIT, READINESS, type Factor } from './factors';

const ENGAGEMENT_POINTS = 15;

const HOT = { name: 'Hot', priority: 'High', likelihood: 'Very High' } as const;
const WARM = { name: 'Warm', priority: 'Medium', likelihood: 'Medium' } as const;
const COLD = { name: 'Cold', priority: 'Low', likelihood: 'Low' } as const;

export interface Lead {
  /** The option chosen for each factor, by the factor's name. */
  choices: Record<string, string>;
  /** From 0 to 100. */
  engagement: number;
}

export type LeadScore = ReturnType<typeof scoreLead>;

export function gradeScore(score: number) {
  if (score >= 80) return HOT;
  return score >= 60 ? WARM : COLD;
}

export function scoreLead({ choices, engagement }: Lead) {
  const scoreFactor = ({ name, label, options, advice }: Factor) => ({
    label,
    advice,
    points: options[choices[name] ?? '']?.points ?? 0,
    most: Math.max(...Object.values(options).map(({ points }) => points)),
  });

  const parts = [
    ...FIT.map(scoreFactor),
    {
      label: ENGAGEMENT.label,
      advice: ENGAGEMENT.advice,
      points: Math.round((engagement * ENGAGEMENT_POINTS) / 100),
      most: ENGAGEMENT_POINTS,
    },
    ...READINESS.map(scoreFactor),
  ];
  const score = parts.reduce((sum, { points }) => sum + points, 0);
  const [largestGap] = parts
    .filter(({ advice, points, most }) => advice && points < most)
    .sort((a, b) => b.most - b.points - (a.most - a.points));

  return { score, grade: gradeScore(score), parts, largestGap };
}
