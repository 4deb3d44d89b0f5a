import {
  decideAccess,
  type AccessFacts,
  GOALS,
  type Goal,
  type ModuleOutline,
  type OnboardingAnswers,
  type PathSignals,
  type PathStep,
  type Skill,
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
export const goalTexts = (goals: string[]) =>
  GOALS.filter((goal) => goals.includes(goal)).map((goal) => GOAL_TEXTS[goal]);

export interface Learner extends PathSignals {
  answers?: Pick<OnboardingAnswers, 'primaryGoals' | 'aiExperience'>;
  access: AccessFacts;
}

interface Pull {
  weight: number;
  reason: string;
}

const questions = (count: number) => `${count} ${count === 1 ? 'question' : 'questions'}`;

/** A module's first tag is what it is mainly about. */
const share = (index: number) => (index === 0 ? 1 : 0.5);

/** Everything else builds on the fundamentals. */
const worthOf = (skill: Skill) => (skill === 'AI Fundamentals' ? 70 : 40);

const byWeight = (a: Pull, b: Pull) => b.weight - a.weight;

/** Each reason to take this module soon. docs/learning.md explains the weights. */
function pullsOn(module: ModuleOutline, learner: Learner, course: ModuleOutline[]): Pull[] {
  const { progress, skills, missed, answers } = learner;
  const [mainSkill] = module.skills;
  const work = progress.find(({ moduleId }) => moduleId === module.id);
  const hasFailed = typeof work?.quizScore === 'number' && !work.quizPassed;
  const own = missed[module.id] ?? 0;
  const related = course
    .filter((other) => mainSkill && other.skills[0] === mainSkill)
    .reduce((sum, { id }) => sum + (missed[id] ?? 0), 0);
  const isNewToAi = skills.length === 0 && ['none', 'basic'].includes(answers?.aiExperience ?? '');
  // Only one, or a module that touches two weak categories would come before the basics of either.
  const weakest = skills
    .filter(({ skill }) => module.skills.includes(skill))
    .map(({ skill, right, asked }) => ({
      weight: worthOf(skill) * (1 - right / asked) * share(module.skills.indexOf(skill)),
      reason: `You scored ${right} of ${asked} on ${skill}`,
    }))
    .sort(byWeight)
    .slice(0, 1);

  return [
    {
      weight: hasFailed ? 100 : 0,
      reason:
        own > 0 ? `You missed ${questions(own)} in its quiz` : 'You have yet to pass its quiz',
    },
    ...weakest,
    {
      weight: isNewToAi && mainSkill === 'AI Fundamentals' ? 40 : 0,
      reason: 'You told us that you are fairly new to AI',
    },
    ...module.goals.map((goal, index) => ({
      weight: answers?.primaryGoals.includes(goal) ? 12 * share(index) : 0,
      reason: `You want to ${GOAL_TEXTS[goal]}`,
    })),
    {
      weight: 3 * Math.min(related, 5),
      reason: `You missed ${questions(related)} on ${mainSkill}`,
    },
    { weight: work?.sectionIds.length ? 8 : 0, reason: 'You have already begun it' },
  ]
    .filter(({ weight }) => weight > 0)
    .sort(byWeight);
}

/** The modules that are left: open ones first, then by their pull, then in the course's order. */
export function pathOf(course: ModuleOutline[], learner: Learner): PathStep[] {
  return course
    .filter(({ id }) => !learner.progress.some((each) => each.moduleId === id && each.completed))
    .map((module) => {
      const pulls = pullsOn(module, learner, course);
      return {
        step: { moduleId: module.id, reason: pulls[0]?.reason ?? 'In course order' },
        isOpen: decideAccess(learner.access, module).allowed,
        weight: pulls.reduce((sum, { weight }) => sum + weight, 0),
      };
    })
    .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.weight - a.weight)
    .map(({ step }) => step);
}
