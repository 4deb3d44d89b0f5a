import { findProblem, WrittenQuestionInput } from '@academy/contracts';
import { findKeyProblems } from '../modules/answer-key';
import type { YamlFile } from './yaml-file';

// Making the module checks all this too, but stops at the first problem, and needs all else to be right.

const KEY_FIELDS = ['type', 'options', 'correctAnswer', 'correctAnswers', 'matches'] as const;

function checkKey(file: YamlFile, fields: Record<string, unknown>, at: string[]): void {
  // A field that is wrong in itself is reported with the module's other fields.
  const isMalformed = KEY_FIELDS.some(
    (name) => name in fields && findProblem(WrittenQuestionInput, name, fields[name]),
  );
  if (isMalformed) return;
  for (const [field, problem] of Object.entries(findKeyProblems(fields))) {
    file.report([...at, field], problem);
  }
}

export function checkQuiz(quiz: YamlFile, sectionIds?: (string | undefined)[]): void {
  for (const { fields, at } of quiz.items('questions')) {
    checkKey(quiz, fields, at);
    const { sectionId } = fields;
    const namesSection = typeof sectionId === 'string' && sectionId.trim() !== '';
    if (namesSection && sectionIds && !sectionIds.includes(sectionId)) {
      quiz.report([...at, 'sectionId'], 'Is not a section of this module');
    }
  }
}

/** `files` are those of all the module's sections. */
export function checkQuickQuestions(files: YamlFile[], quiz?: YamlFile): void {
  const taken = new Set(quiz?.items('questions').map(({ id }) => id));
  for (const file of files) {
    for (const name of Object.keys(file.fields)) {
      if (name !== 'questions') file.report([name], 'Is not a known field');
    }
    for (const { id, fields, at } of file.items('questions')) {
      checkKey(file, fields, at);
      if (id && taken.has(id)) {
        file.report([...at, 'id'], 'Is used by another question of this module');
      }
      taken.add(id);
    }
  }
}
