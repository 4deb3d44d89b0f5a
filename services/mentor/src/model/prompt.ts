export type Prompt = { role: 'system' | 'user' | 'assistant'; content: string }[];

export const QUESTION_LABEL = 'Question: ';

/** The parts of a prompt that may hold the learner's own words: the question and the earlier turns. */
export function extractLearnerText(prompt: Prompt): string {
  const turns = prompt.filter(({ role }) => role !== 'system').map(({ content }) => content);
  const last = turns.pop() ?? '';
  return [...turns, last.slice(Math.max(0, last.indexOf(QUESTION_LABEL)))].join('\n');
}
