import { isAnswer, isExplanation, isOption } from './aiken/line-kinds';
import { readAiken } from './aiken/read-aiken';
import type { ParsedEntry } from './parsed-entry';
import { ANSWERS_START, hasGiftAnswers } from './gift/blocks';
import { readGift } from './gift/read-gift';
import { splitLines } from './lines';
import { FileTooLargeError } from './question-import.errors';
import { LIMITS } from './text-limits';

export interface QuestionText {
  format: 'GIFT' | 'Aiken';
  entries: ParsedEntry[];
}

/** Either format may quote the other, so it is the one that more questions are written in. */
function detectFormat(text: string): QuestionText['format'] | null {
  const lines = splitLines(text)
    .join('\n')
    .slice(0, LIMITS['characters of text'])
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('//') && !isExplanation(line));

  let aiken = 0;
  let gift = 0;
  for (const [index, line] of lines.entries()) {
    const nextLine = line.endsWith('{') ? (lines[index + 1] ?? '') : '';
    if (isOption(line)) continue;
    if (hasGiftAnswers(line + nextLine)) gift += 1;
    else if (isAnswer(line) && isOption(lines[index - 1] ?? '')) aiken += 1;
  }
  if (aiken + gift > 0) return aiken >= gift ? 'Aiken' : 'GIFT';

  // No question is whole. Its reader will say what each one lacks.
  if (ANSWERS_START.test(text) || /^::|^\$CATEGORY:|\{\s*\}$|\{[^{}~]*~/m.test(text)) return 'GIFT';
  return /^A[.)].*\n+B[.)]/im.test(lines.join('\n')) ? 'Aiken' : null;
}

/** Null if the text is neither GIFT nor Aiken. Its lines end with `\n`. */
export function readQuestionText(text: string): QuestionText | null {
  const format = detectFormat(text);
  if (!format) return null;
  try {
    return { format, entries: format === 'GIFT' ? readGift(text) : readAiken(text) };
  } catch (error) {
    if (!(error instanceof FileTooLargeError)) throw error;
    return { format, entries: [{ line: null, problem: error.message }] };
  }
}
