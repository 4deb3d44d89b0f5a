import type { Lesson } from '../course/course-index';
import { markPassages } from '../search/mark-passages';
import type { Passage } from '../search/passages';
import { goesOn, refersBack } from '../search/sentences';
import { blockQuote, escapeMarkdown, lessonLink, paragraphs } from './markdown';

/** A shorter excerpt takes in what follows it. */
const ENOUGH_CHARACTERS = 260;
const MAX_PASSAGES_ADDED = 2;

/** Passages of one lesson that follow each other, and make sense without the rest. */
export interface Excerpt {
  lesson: Lesson;
  passages: Passage[];
}

export const passageKey = (lesson: Lesson, passage: Passage) =>
  `${lesson.module.id}/${lesson.id}/${lesson.section.passages.indexOf(passage)}`;

export const listPassageKeys = (excerpts: Excerpt[]) =>
  excerpts.flatMap(({ lesson, passages }) => passages.map((each) => passageKey(lesson, each)));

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
    const text = all[start]?.text ?? '';
    if (!refersBack(text) && !(start === at && goesOn(text))) break;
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

/** The passages as the lesson has them. One that opens a heading may be the answer to it. */
export function quote({ lesson, passages }: Excerpt): string {
  const [first] = passages;
  const all = lesson.section.passages;
  const opensHeading =
    first?.heading && all.find((each) => each.heading === first.heading) === first;
  const text = passages
    .map(({ markdown, isContinuation }) => (isContinuation ? ' ' : '\n\n') + closeFence(markdown))
    .join('')
    .trimStart();
  return blockQuote(paragraphs(opensHeading && `**${escapeMarkdown(first.heading)}**`, text));
}

/** The quotation, and then its source, which opens with the same words marked. */
export const quoteWithSource = (excerpt: Excerpt) =>
  paragraphs(
    quote(excerpt),
    `Source: ${lessonLink(excerpt.lesson, markPassages(excerpt.passages))}`,
  );
