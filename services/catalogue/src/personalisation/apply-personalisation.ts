import {
  invalid,
  type AssessmentQuestion,
  type AssessmentQuestionInput,
  type CourseGoalInput,
  type Goal,
  type Personalisation,
  type PersonalisationInput,
  type Skill,
  type SkillInput,
} from '@academy/contracts';
import { createHash } from 'node:crypto';
import { assignIds } from '../modules/assign-ids';
import { slugify } from '../resources/slugify';
import { findUnknownTag } from './unknown-tags';

/** What a new course starts with. */
export const NO_PERSONALISATION: Personalisation = {
  skills: [],
  goals: [],
  onboarding: { subject: '', biggestChallenges: [], specificInterests: [], currentTools: [] },
  assessment: {
    questions: [],
    recommendations: { beginner: [], beginnerPlus: [], intermediate: [], advanced: [] },
  },
};

/**
 * Fields that are not sent are kept. A new item's id is made from its words, so one that is removed
 * and added again finds its tags, answers and results as it left them.
 */
export function applyPersonalisation(
  before: Personalisation,
  { onboarding, assessment, ...changes }: PersonalisationInput,
): Personalisation {
  const skills = changes.skills ? toSkills(changes.skills, before.skills) : before.skills;
  const goals = changes.goals ? toGoals(changes.goals, before.goals) : before.goals;
  const { questions, recommendations } = before.assessment;
  if (!assessment?.questions) refuseOrphanedQuestions(before, skills);

  return {
    skills,
    goals,
    onboarding: Object.assign({}, before.onboarding, onboarding),
    assessment: {
      questions: assessment?.questions
        ? toQuestions(assessment.questions, questions, skills)
        : questions,
      recommendations: Object.assign({}, recommendations, assessment?.recommendations),
    },
  };
}

function toSkills(inputs: SkillInput[], before: Skill[]): Skill[] {
  refuseRepeats(
    inputs.map(({ name }) => name),
    (index) => `skills.${index}.name`,
  );
  const taken = [...before, ...inputs];
  return assignIds<SkillInput>(inputs, {
    path: 'skills',
    before,
    getName: ({ name }) => name,
    newId: (_, { name }) => claimFreeId(name, taken),
  }).map(({ id, name, foundation = false }) => ({ id, name, foundation }));
}

function toGoals(inputs: CourseGoalInput[], before: Goal[]): Goal[] {
  refuseRepeats(
    inputs.map(({ label }) => label),
    (index) => `goals.${index}.label`,
  );
  const taken = [...before, ...inputs];
  return assignIds<CourseGoalInput>(inputs, {
    path: 'goals',
    before,
    getName: ({ label }) => label,
    newId: (_, { label }) => claimFreeId(slugify(label) || `goal-${digest(label)}`, taken),
  }).map(({ id, label, description = '', phrase = '' }) => ({ id, label, description, phrase }));
}

function toQuestions(
  inputs: AssessmentQuestionInput[],
  before: AssessmentQuestion[],
  skills: Skill[],
): AssessmentQuestion[] {
  const taken = [...before, ...inputs];
  return assignIds<AssessmentQuestionInput>(inputs, {
    path: 'assessment.questions',
    before,
    getName: ({ question }) => question,
    newId: (_, { question }) => claimFreeId(`q${digest(question)}`, taken),
  }).map(({ id, skill, question, options, correctAnswer }, index) => {
    const refuse = (field: string, problem: string) =>
      invalid({ [`assessment.questions.${index}.${field}`]: problem });

    if (correctAnswer >= options.length) {
      throw refuse(
        'correctAnswer',
        `Must be the index of an option, from 0 to ${options.length - 1}`,
      );
    }
    const problem = findUnknownTag([skill], skills, 'skills');
    if (problem) throw refuse('skill', problem);
    return { id, skill, question, options, correctAnswer };
  });
}

function refuseOrphanedQuestions({ skills, assessment }: Personalisation, kept: Skill[]): void {
  const removed = skills.filter((skill) => !kept.some(({ id }) => id === skill.id));
  const tested = removed.find(({ id }) => assessment.questions.some(({ skill }) => skill === id));
  if (!tested) return;
  throw invalid({
    skills: `The assessment has questions on “${tested.name}”. Remove them, or give them another skill, first`,
  });
}

function refuseRepeats(names: string[], pathOf: (index: number) => string): void {
  const lowerCase = names.map((name) => name.toLowerCase());
  const repeated = lowerCase.findIndex((name, index) => lowerCase.indexOf(name) < index);
  if (repeated >= 0) throw invalid({ [pathOf(repeated)]: 'Is used twice' });
}

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 10);

/** An id that none of `taken` has, which it then adds to them. */
function claimFreeId(stem: string, taken: { id?: string | null }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  let id = stem;
  for (let number = 2; ids.has(id); number++) id = `${stem}-${number}`;
  taken.push({ id });
  return id;
}
