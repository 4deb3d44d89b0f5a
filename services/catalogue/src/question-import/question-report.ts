import {
  describeKey,
  MAX_QUESTIONS,
  showQuestion,
  type QuestionImport,
  type QuestionInput,
} from '@academy/contracts';
import { toAnswerKey } from '../modules/answer-key';
import type { ParsedEntry } from './parsed-entry';
import { findQuestionProblem } from './question-problems';

export type QuestionReport = Pick<QuestionImport, 'questions' | 'problems' | 'skipped'>;
export type KnownQuestion = Pick<QuestionInput, 'type' | 'question' | 'options'>;

const normalizeText = (text = '') => text.normalize().replace(/\s+/g, ' ').trim();

/** "Which is true?" may be asked many times, so the options count too, in any order. */
const questionKey = ({ type, question, options = [] }: KnownQuestion) =>
  JSON.stringify([type, normalizeText(question), options.map(normalizeText).sort()]);

function describeRightAnswer(input: QuestionInput): string {
  const shown = showQuestion({ id: '', question: '', explanation: '', ...toAnswerKey(input) }, '');
  return JSON.stringify(describeKey(shown, shown).map(normalizeText).sort());
}

/** Checks what a file has, and leaves out repeats and the questions that the quiz has (`known`). */
export function buildQuestionReport(
  entries: ParsedEntry[],
  known: KnownQuestion[] = [],
): QuestionReport {
  const report: QuestionReport = { questions: [], problems: [], skipped: [] };
  const inQuiz = new Set(known.map(questionKey));
  const inFile = new Map<string, { line: number | null; answer: string }>();

  function add(question: QuestionInput, line: number | null) {
    const identity = questionKey(question);
    const first = inFile.get(identity);
    if (inQuiz.has(identity)) {
      report.skipped.push({ line, message: 'The quiz has this question already.' });
    } else if (first) {
      const differs =
        first.answer === describeRightAnswer(question) ? '' : ', which has another right answer';
      report.skipped.push({
        line,
        message: `The same question as on line ${first.line}${differs}.`,
      });
    } else {
      inFile.set(identity, { line, answer: describeRightAnswer(question) });
      report.questions.push(question);
    }
  }

  for (const { line, ...entry } of entries.toSorted((a, b) => Number(a.line) - Number(b.line))) {
    if ('problem' in entry) report.problems.push({ line, message: entry.problem });
    else if ('skipped' in entry) report.skipped.push({ line, message: entry.skipped });
    else {
      const problem = findQuestionProblem(entry.question);
      if (problem) report.problems.push({ line, message: problem });
      else add(entry.question, line);
    }
  }

  const count = known.length + report.questions.length;
  if (entries.length === 0)
    report.problems.push({ line: null, message: 'The file has no questions in it.' });
  if (count > MAX_QUESTIONS) {
    const message = `A quiz has at most ${MAX_QUESTIONS} questions, and this would make ${count}.`;
    report.problems.push({ line: null, message });
  }
  return report;
}
