import type { ChatAnswer } from '@academy/contracts';
import { plainText } from '@academy/platform';
import type { LabelledQuestion } from './mentor-questions';

export interface Result extends LabelledQuestion {
  answer: Pick<ChatAnswer, 'message' | 'citations' | 'isGap'>;
}

const toLetters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const citesRightModule = ({ modules, answer }: Result, among = 3) =>
  answer.citations.slice(0, among).some(({ moduleId }) => modules.includes(moduleId));

const quotesEvidence = ({ evidence = [], answer }: Result) =>
  evidence.some((words) => toLetters(plainText(answer.message)).includes(toLetters(words)));

const isUnsure = ({ answer }: Result) => answer.isGap && answer.citations.length > 0;
const isRefused = ({ answer }: Result) => answer.isGap && answer.citations.length === 0;

function percent(results: Result[], test: (result: Result) => boolean): number {
  return Math.round((1000 * results.filter(test).length) / results.length) / 10;
}

/** The first five are shares of the covered questions, and the last three of the others. */
export function score(results: Result[]) {
  const covered = results.filter(({ modules }) => modules.length > 0);
  const offTopic = results.filter(({ modules }) => modules.length === 0);
  const withEvidence = covered.filter(({ evidence }) => evidence);
  const nearMisses = offTopic.filter(({ kind }) => kind === 'near-miss');

  return {
    'top three': percent(covered, (result) => citesRightModule(result)),
    first: percent(covered, (result) => citesRightModule(result, 1)),
    evidence: percent(withEvidence, quotesEvidence),
    unsure: percent(covered, isUnsure),
    refused: percent(covered, isRefused),
    'off-topic declined': percent(offTopic, ({ answer }) => answer.isGap),
    'near misses declined': percent(nearMisses, ({ answer }) => answer.isGap),
    'off-topic refused': percent(offTopic, isRefused),
  };
}
