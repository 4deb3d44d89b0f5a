import type { Lesson } from '../course/course-index';
import { markPassages } from '../search/mark-passages';
import type { Passage } from '../search/passages';
import { needsContext, refersBack } from '../search/sentences';
import { blockQuote, escapeMarkdown, lessonLink, paragraphs } from './markdown';

/** A shorter excerpt takes in what follows it. */
const ENOUGH_CHARACTERS = 260;
const MAX_PASSAGES_ADDED = 2;
/** Context that is only probably needed is not added beyond this. */
const WITH_CONTEXT_CHARACTERS = 1000;

/** Passages of one lesson that follow each other, and make sense without the rest. */
export interface Excerpt {
  lesson: Lesson;
  passages: Passage[];
}

export const passageKey = (lesson: Lesson, passage: Passage) =>
  `${lesson.module.id}/${lesson.id}/${lesson.section.passages.indexOf(passage)}`;

export const listPassageKeys = (excerpts: Excerpt[]) =>
  excerpts.flatMap(({ lesson, passages }) => passages.map((each) => passageKey(lesson, each)));

const hasSums = ({ text }: Passage) => /\d.*\D\d/.test(text);

/** Whether the second of these passages, which follow each other, needs the first. */
function leansOn(passages: Passage[]): boolean {
  const [before, passage] = passages;
  if (!before || !passage) return false;
  if (refersBack(passage.text)) return true;

  // A paragraph after a table or a sum usually draws its conclusion.
  const followsFigures = /^\|/m.test(before.markdown) || (hasSums(before) && hasSums(passage));
  const length = passages.reduce((sum, { text }) => sum + text.length, 0);
  return (needsContext(passage.text) || followsFigures) && length <= WITH_CONTEXT_CHARACTERS;
}

/** A passage with those that it leans on, and with those that finish its thought. */
export function toExcerpt(
  lesson: Lesson,
  passage: Passage,
  mayAdd: (other: Passage) => boolean = () => true,
): Excerpt {
  const all = lesson.section.passages;
  const at = all.indexOf(passage);
  const isBeside = (other?: Passage) => other?.heading === passage.heading && mayAdd(other);

  let start = at;
  while (at - start < MAX_PASSAGES_ADDED && isBeside(all[start - 1])) {
    if (!leansOn(all.slice(start - 1, at + 1))) break;
    start--;
  }

  let end = at + 1;
  while (end - at <= MAX_PASSAGES_ADDED && isBeside(all[end])) {
    const text = all.slice(start, end).reduce((joined, each) => joined + each.text, '');
    if (text.length >= ENOUGH_CHARACTERS && !/[:?]$/.test(text)) break;
    end++;
  }
  return { lesson, passages: all.slice(start, end) };
}

/** An endless block of code is cut into passages, which must not leave a fence open. */
export function closeFence(markdown: string): string {
  const fences = markdown.match(/^(`{3,}|~{3,})/gm) ?? [];
  return fences.length % 2 === 1 ? `${markdown}\n${fences.at(-1)}` : markdown;
}

/** The passages as the lesson has them, under their heading, which often says what they are about. */
export function quote({ passages }: Excerpt): string {
  const heading = passages[0]?.heading;
  const text = passages
    .map(({ markdown, isContinuation }) => (isContinuation ? ' ' : '\n\n') + closeFence(markdown))
    .join('')
    .trimStart();
  return blockQuote(paragraphs(heading && `**${escapeMarkdown(heading)}**`, text));
}

/** The quotation, and then its source, which opens with the same words marked. */
export const quoteWithSource = (excerpt: Excerpt) =>
  paragraphs(
    quote(excerpt),
    `Source: ${lessonLink(excerpt.lesson, markPassages(excerpt.passages))}`,
  );
