import { scanSpans } from './spans';
import { withoutComments } from './without-comments';

const ENDS_SENTENCE = /[.?!؟。？！\n][ \t]*$/;
const ENDS_LINE = /^[ \t]*(?:[\r\n]|<!--|$)/;

/**
 * For a title or a quiz's text, which are plain and may be about HTML. A `<!-- note -->` goes if it
 * follows a sentence or ends a line. Within a sentence, or as the whole text, it is what is meant.
 */
export function withoutSideComments(text: string): string {
  if (!text.includes('<!--')) return text;

  let kept = '';
  let at = 0;
  for (const { kind, start, end } of scanSpans(text)) {
    const comment = text.slice(start, end);
    if (kind !== 'comment' || !comment.startsWith('<!--') || !comment.endsWith('-->')) continue;

    const before = text.slice(at, start);
    if (!ENDS_SENTENCE.test(before) && !ENDS_LINE.test(text.slice(end))) continue;
    kept += before.trimEnd();
    at = end;
  }
  return (kept + text.slice(at)).trim() || text;
}

interface QuestionTexts {
  question: string;
  options?: string[];
  matches?: string[];
  acceptedAnswers?: string[];
  unit?: string;
  after?: string;
  explanation: string;
}

export const questionWithoutComments = <Each extends QuestionTexts>(written: Each): Each => ({
  ...written,
  question: withoutSideComments(written.question),
  ...(written.options && { options: optionsWithoutComments(written.options) }),
  ...(written.matches && { matches: optionsWithoutComments(written.matches) }),
  ...(written.acceptedAnswers && {
    acceptedAnswers: written.acceptedAnswers.map(withoutSideComments),
  }),
  ...(written.unit && { unit: withoutSideComments(written.unit) }),
  // These are words of the lesson, which loses every comment.
  ...(written.after && { after: withoutComments(written.after) }),
  explanation: withoutSideComments(written.explanation),
});

/** Options that differ only in their comments are about comments. */
function optionsWithoutComments(written: string[]): string[] {
  const shown = written.map(withoutSideComments);
  return new Set(shown).size < new Set(written).size ? written : shown;
}

export const titleWithoutComments = <Each extends { title: string }>(written: Each): Each => ({
  ...written,
  title: withoutSideComments(written.title),
});
