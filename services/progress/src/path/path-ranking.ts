import {
  type AccessFacts,
  decideAccess,
  type Goal,
  type PathCourse,
  type PathInput,
  type PathSignals,
  type PathStep,
  type TaggedModule,
  tagsInCourse,
} from '@academy/contracts';

/** It completes "You want to". */
const describeGoal = ({ phrase, label }: Goal) => phrase || `reach your goal “${label}”`;

/** Onboarding takes any text for a goal, and what is not one of the course's is left out. */
export const describeGoals = ({ goals }: PathCourse, chosen: string[]) =>
  goals.filter(({ id }) => chosen.includes(id)).map(describeGoal);

export interface PathLearner extends PathSignals {
  answers?: PathInput['answers'];
  access: AccessFacts;
}

export type Syllabus = Pick<PathInput, 'course' | 'modules'>;

interface Reason {
  weight: number;
  text: string;
}

const questionCountText = (count: number) => `${count} ${count === 1 ? 'question' : 'questions'}`;

/** A module's first tag is what it is mainly about. */
const tagShare = (index: number) => (index === 0 ? 1 : 0.5);

const byWeight = (a: Reason, b: Reason) => b.weight - a.weight;

/** Each reason to take this module soon. docs/business/path-and-review.md has the weights. */
function listReasons(
  module: TaggedModule,
  { progress, skills, missed, answers }: PathLearner,
  course: PathCourse,
  missedBySkill: Map<string, number>,
): Reason[] {
  const findSkill = (skillId?: string) => course.skills.find(({ id }) => id === skillId);
  const mainSkill = findSkill(module.skills[0]);
  const work = progress.find(({ moduleId }) => moduleId === module.id);
  const hasFailed = typeof work?.quizScore === 'number' && !work.quizPassed;
  const missedHere = missed[module.id] ?? 0;
  const related = (mainSkill && missedBySkill.get(mainSkill.id)) ?? 0;
  const isNewcomer = skills.length === 0 && ['none', 'basic'].includes(answers?.aiExperience ?? '');
  // Only one, or a module that touches two weak skills would come before the basics of either.
  const weakest = skills
    .filter(({ skill }) => module.skills.includes(skill))
    .map(({ skill, name, right, asked }) => {
      const fullWeight = findSkill(skill)?.foundation ? 70 : 40;
      return {
        weight: fullWeight * (1 - right / asked) * tagShare(module.skills.indexOf(skill)),
        text: `You scored ${right} of ${asked} on ${name}`,
      };
    })
    .sort(byWeight)
    .slice(0, 1);
  const servedGoals = course.goals
    .filter(({ id }) => module.goals.includes(id) && answers?.primaryGoals.includes(id))
    .sort((a, b) => module.goals.indexOf(a.id) - module.goals.indexOf(b.id))
    .map((goal) => ({
      weight: 12 * tagShare(module.goals.indexOf(goal.id)),
      text: `You want to ${describeGoal(goal)}`,
    }));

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
      weight: isNewcomer && mainSkill?.foundation ? 40 : 0,
      text: `You told us that you are fairly new to ${course.subject || 'this subject'}`,
    },
    ...servedGoals,
    {
      weight: 3 * Math.min(related, 5),
      text: `You missed ${questionCountText(related)} on ${mainSkill?.name}`,
    },
    { weight: work?.sectionIds.length ? 8 : 0, text: 'You have already begun it' },
  ]
    .filter(({ weight }) => weight > 0)
    .sort(byWeight);
}

/**
 * The modules that are left: those that the learner has access to first, then by the weight of their
 * reasons, then in the course's order. In a course that is taken in order, reasons move nothing.
 */
export function rankPath(syllabus: Syllabus, learner: PathLearner): PathStep[] {
  const { course } = syllabus;
  const modules = syllabus.modules.map((each) => ({ ...each, ...tagsInCourse(each, course) }));
  const missedBySkill = new Map<string, number>();
  for (const {
    id,
    skills: [mainSkill],
  } of modules) {
    if (!mainSkill) continue;
    missedBySkill.set(mainSkill, (missedBySkill.get(mainSkill) ?? 0) + (learner.missed[id] ?? 0));
  }

  return modules
    .filter(({ id }) => !learner.progress.some((each) => each.moduleId === id && each.completed))
    .map((module) => {
      const reasons = listReasons(module, learner, course, missedBySkill);
      return {
        step: { moduleId: module.id, reason: reasons[0]?.text ?? 'In course order' },
        isOpen: decideAccess(learner.access, course, module).allowed,
        weight: course.sequential ? 0 : reasons.reduce((sum, { weight }) => sum + weight, 0),
      };
    })
    .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.weight - a.weight)
    .map(({ step }) => step);
}
