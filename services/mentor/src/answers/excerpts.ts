import type { Lesson } from '../course/indexed-module';
import { isExercise, refersBack, splitSentences, type Passage } from '../course/passages';
import { scoreText } from '../course/rank-passages';
import type { Query } from '../search/query';
import { blockQuote, escapeMarkdown, paragraphs } from './markdown';

const PROSE_WORDS = 80;
const BLOCK_CHARACTERS = 1400;
/** With the rest of a prompt and an answer, this fits Ollama's default context of 4,096 tokens. */
const GROUNDING_CHARACTERS = 6000;

export interface Excerpt {
  lesson: Lesson;
  passage: Passage;
}

export const excerptKey = ({ lesson, passage }: Excerpt) =>
  `${lesson.module.id}/${lesson.id}/${lesson.passages.indexOf(passage)}`;

/** With the passage that it leans on, or else with the one that carries its thought on. */
export function withAdjacentPassage(excerpt: Excerpt): Excerpt[] {
  const { lesson, passage } = excerpt;
  const at = lesson.passages.indexOf(passage);
  const beside = (other?: Passage) =>
    other?.heading === passage.heading ? [{ lesson, passage: other }] : [];
  const before = refersBack(passage.text) ? beside(lesson.passages[at - 1]) : [];
  if (before.length > 0) return [...before, excerpt];
  const isWhole = !passage.isProse && !passage.markdown.startsWith('>');
  const after = isWhole ? [] : beside(lesson.passages[at + 1]);
  return [excerpt, ...after.filter((each) => !isExercise(each.passage))];
}

const wordCount = (text: string) => text.split(/\s+/).length;

/** The run of sentences that says most about the question. */
function trimProse(markdown: string, query: Query): string {
  const sentences = splitSentences(markdown);
  let best = { text: markdown, score: -1 };
  for (let start = 0; start < sentences.length; start++) {
    let end = start + 1;
    while (
      end < sentences.length &&
      wordCount(sentences.slice(start, end + 1).join(' ')) <= PROSE_WORDS
    )
      end++;

    const run = sentences.slice(start, end).join(' ');
    const text = `${start > 0 ? '… ' : ''}${run}${end < sentences.length ? ' …' : ''}`;
    // A paragraph reads best from its beginning.
    const score = scoreText(run, query) * (start === 0 ? 1.5 : Number(!refersBack(run)));
    if (score > best.score) best = { text, score };
    if (end === sentences.length) break;
  }
  // A cut through bold text would leave its marks showing.
  return best.text.split('**').length % 2 === 0 ? best.text.replaceAll('**', '') : best.text;
}

/** A list, table or prompt is cut between its lines. */
function shorten(markdown: string, length = BLOCK_CHARACTERS): string {
  if (markdown.length <= length) return markdown;
  const head = markdown.slice(0, length).replace(/\n.*$|\s\S*$|\p{Cs}$/u, '');
  const fences = head.match(/^(`{3,}|~{3,})/gm) ?? [];
  return `${head}${fences.length % 2 === 1 ? `\n${fences.at(-1)}` : ''}\n\n…`;
}

function trimmed({ markdown, isProse }: Passage, query: Query): string {
  return shorten(isProse ? trimProse(markdown, query) : markdown);
}

/** Passages of one lesson as one quotation, in the lesson's order and under their headings. */
export function quotation(lesson: Lesson, passages: Passage[], query: Query): string {
  const inOrder = lesson.passages.filter((passage) => passages.includes(passage));
  const blocks = inOrder.flatMap((passage, index) => [
    passage.heading !== (inOrder[index - 1]?.heading ?? '') &&
      `**${escapeMarkdown(passage.heading)}**`,
    trimmed(passage, query),
  ]);
  return blockQuote(paragraphs(...blocks));
}

/** As many of these as a model has room for, the first ones first, under their lessons' titles. */
export function toGroundingTexts(excerpts: Excerpt[]): string[] {
  const distinct = new Map(excerpts.map((excerpt) => [excerpt.passage, excerpt]));
  const kept: Excerpt[] = [];
  let room = GROUNDING_CHARACTERS;
  for (const excerpt of distinct.values()) {
    room -= shorten(excerpt.passage.markdown).length;
    if (room < 0) break;
    kept.push(excerpt);
  }

  return [...new Set(kept.map(({ lesson }) => lesson))].map((lesson) => {
    const passages = lesson.passages.filter((each) => kept.some(({ passage }) => passage === each));
    const title = `From the section "${lesson.title}" of the module "${lesson.module.title}":`;
    return [title, ...passages.map(({ markdown }) => shorten(markdown))].join('\n\n');
  });
}
