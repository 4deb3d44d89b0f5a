import {
  type AccessFacts,
  decideAccess,
  type Goal,
  GOALS,
  type PathInput,
  type PathSignals,
  type PathStep,
  PENDING_COURSE,
  type Skill,
  type TaggedModule,
} from '@academy/contracts';

const GOAL_TEXTS: Record<Goal, string> = {
  more_leads: 'get more leads',
  more_conversions: 'turn more leads into customers',
  keep_customers: 'keep your customers',
  better_support: 'give better support',
  save_time: 'save time',
  better_decisions: 'make better decisions',
  prove_roi: 'prove the return',
  lead_adoption: 'lead your team into AI',
};

/** Onboarding takes any text for a goal, and what is no known one is left out. */
export const describeGoals = (goals: string[]) =>
  GOALS.filter((goal) => goals.includes(goal)).map((goal) => GOAL_TEXTS[goal]);

export interface PathLearner extends PathSignals {
  answers?: PathInput['answers'];
  access: AccessFacts;
}

interface Reason {
  weight: number;
  text: string;
}

const questionCountText = (count: number) => `${count} ${count === 1 ? 'question' : 'questions'}`;

/** A module's first tag is what it is mainly about. */
const tagShare = (index: number) => (index === 0 ? 1 : 0.5);

/** Everything else builds on the fundamentals. */
const skillWeight = (skill: Skill) => (skill === 'AI Fundamentals' ? 70 : 40);

const byWeight = (a: Reason, b: Reason) => b.weight - a.weight;

/** Each reason to take this module soon. docs/business/path-and-review.md has the weights. */
function listReasons(module: TaggedModule, learner: PathLearner, course: TaggedModule[]): Reason[] {
  const { progress, skills, missed, answers } = learner;
  const [mainSkill] = module.skills;
  const work = progress.find(({ moduleId }) => moduleId === module.id);
  const hasFailed = typeof work?.quizScore === 'number' && !work.quizPassed;
  const missedHere = missed[module.id] ?? 0;
  const related = course
    .filter((other) => mainSkill && other.skills[0] === mainSkill)
    .reduce((sum, { id }) => sum + (missed[id] ?? 0), 0);
  const isNewToAi = skills.length === 0 && ['none', 'basic'].includes(answers?.aiExperience ?? '');
  // Only one, or a module that touches two weak categories would come before the basics of either.
  const weakest = skills
    .filter(({ skill }) => module.skills.includes(skill))
    .map(({ skill, right, asked }) => ({
      weight: skillWeight(skill) * (1 - right / asked) * tagShare(module.skills.indexOf(skill)),
      text: `You scored ${right} of ${asked} on ${skill}`,
    }))
    .sort(byWeight)
    .slice(0, 1);

  return [
    {
      weight: hasFailed ? 100 : 0,
      text:
        missedHere > 0
          ? `You missed ${questionCountText(missedHere)} in its quiz`
          : 'You have yet to pass its quiz',
    },
    ...weakest,
    {
      weight: isNewToAi && mainSkill === 'AI Fundamentals' ? 40 : 0,
      text: 'You told us that you are fairly new to AI',
    },
    ...module.goals.map((goal, index) => ({
      weight: answers?.primaryGoals.includes(goal) ? 12 * tagShare(index) : 0,
      text: `You want to ${GOAL_TEXTS[goal]}`,
    })),
    {
      weight: 3 * Math.min(related, 5),
      text: `You missed ${questionCountText(related)} on ${mainSkill}`,
    },
    { weight: work?.sectionIds.length ? 8 : 0, text: 'You have already begun it' },
  ]
    .filter(({ weight }) => weight > 0)
    .sort(byWeight);
}

/** The modules that are left: open ones first, then by the weight of their reasons, then in the course's order. */
export function rankPath(course: TaggedModule[], learner: PathLearner): PathStep[] {
  return course
    .filter(({ id }) => !learner.progress.some((each) => each.moduleId === id && each.completed))
    .map((module) => {
      const reasons = listReasons(module, learner, course);
      return {
        step: { moduleId: module.id, reason: reasons[0]?.text ?? 'In course order' },
        isOpen: decideAccess(learner.access, PENDING_COURSE, module).allowed,
        weight: reasons.reduce((sum, { weight }) => sum + weight, 0),
      };
    })
    .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.weight - a.weight)
    .map(({ step }) => step);
}
