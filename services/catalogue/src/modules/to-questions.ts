import {
  invalid,
  type Module,
  type Question,
  type QuestionInput,
  type QuickQuestion,
  type QuickQuestionInput,
  type WrittenQuestion,
  type WrittenQuestionInput,
} from '@academy/contracts';
import { findKeyProblems, toAnswerKey } from './answer-key';
import { assignIds } from './assign-ids';

interface Place<Stored> {
  /** Where the list is in the input, for messages. */
  path: string;
  before: Stored[];
  /** The stem of any ids that have to be made. */
  idSeed: string;
}

/** A key is always sent whole, or a question that is sent with no type would keep its old one. */
const withoutKey = ({ id, question, explanation }: WrittenQuestion) => ({
  id,
  question,
  explanation,
});

function toWrittenQuestion(
  input: WrittenQuestionInput & { id: string },
  path: string,
): WrittenQuestion {
  const problems = Object.entries(findKeyProblems(input));
  if (problems.length > 0) {
    throw invalid(Object.fromEntries(problems.map(([field, text]) => [`${path}.${field}`, text])));
  }
  const { id, question, explanation = '' } = input;
  return { id, question, ...toAnswerKey(input), explanation };
}

export function toQuizQuestions(
  inputs: QuestionInput[],
  { path, before, idSeed }: Place<Question>,
  sectionIds: { before: string[]; after: string[] },
): Question[] {
  return assignIds<QuestionInput>(inputs, {
    path,
    before: before.map((each) => ({ ...withoutKey(each), sectionId: each.sectionId })),
    getName: ({ question }) => question,
    newId: (index) => `q${idSeed}${index}`,
  }).map((input, index) => {
    const written = toWrittenQuestion(input, `${path}.${index}`);
    const { sectionId } = input;
    if (sectionId && sectionIds.after.includes(sectionId)) return { ...written, sectionId };
    // A question outlives the removal of the section that taught it.
    if (!sectionId || sectionIds.before.includes(sectionId)) return { ...written, sectionId: null };
    throw invalid({ [`${path}.${index}.sectionId`]: 'Is not a section of this module' });
  });
}

export function toQuickQuestions(
  inputs: QuickQuestionInput[],
  { path, before, idSeed }: Place<QuickQuestion>,
): QuickQuestion[] {
  return assignIds<QuickQuestionInput>(inputs, {
    path,
    before: before.map((each) => ({ ...withoutKey(each), after: each.after })),
    getName: ({ question }) => question,
    newId: (index) => `q${idSeed}-${index}`,
  }).map((input, index) => ({
    ...toWrittenQuestion(input, `${path}.${index}`),
    ...(input.after && { after: input.after }),
  }));
}

/** The review knows a question by its module and its id, wherever in the module it stands. */
export function refuseSharedIds({ content, quiz }: Module): void {
  const taken = new Set(quiz?.questions.map(({ id }) => id));
  for (const [section, { quickQuestions = [] }] of content.sections.entries()) {
    for (const [index, { id }] of quickQuestions.entries()) {
      const path = `content.sections.${section}.quickQuestions.${index}.id`;
      if (taken.has(id)) throw invalid({ [path]: 'Is used by another question of this module' });
      taken.add(id);
    }
  }
}
