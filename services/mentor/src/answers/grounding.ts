import type { Passage } from '../search/passages';
import { closeFence, type Excerpt } from './excerpts';
import type { LocalAnswer } from './local-answer';

/** With the rest of a prompt and an answer, this fits Ollama's default context of 4,096 tokens. */
const GROUNDING_CHARACTERS = 6000;
const PASSAGE_CHARACTERS = 1400;

/** A long list, table or prompt is cut between its lines. */
function shorten(markdown: string): string {
  if (markdown.length <= PASSAGE_CHARACTERS) return markdown;
  const head = markdown.slice(0, PASSAGE_CHARACTERS).replace(/\n.*$|\s\S*$|\p{Cs}$/u, '');
  return `${closeFence(head)}\n\n…`;
}

/** What a language model is given: as many excerpts as it has room for, the first ones first. */
export function toGrounding(
  excerpts: Excerpt[],
  otherTexts: string[] = [],
): Pick<LocalAnswer, 'groundingTexts' | 'groundedLessons'> {
  const kept = new Map<Passage, string>();
  let room = GROUNDING_CHARACTERS;
  for (const passage of new Set(excerpts.flatMap(({ passages }) => passages))) {
    // The answer may be in the last row of the best passage.
    const isBest = excerpts[0]?.passages.includes(passage) && passage.markdown.length <= room;
    const text = isBest ? passage.markdown : shorten(passage.markdown);
    room -= text.length;
    if (room < 0) break;
    kept.set(passage, text);
  }

  const lessons = [...new Set(excerpts.map(({ lesson }) => lesson))].filter(({ section }) =>
    section.passages.some((passage) => kept.has(passage)),
  );
  const texts = lessons.map(({ title, module, section }) =>
    [
      `From the section "${title}" of the module "${module.title}":`,
      ...section.passages.flatMap((passage) => kept.get(passage) ?? []),
    ].join('\n\n'),
  );
  return {
    groundingTexts: [...otherTexts, ...texts],
    groundedLessons: lessons.map(({ module, id }) => ({ moduleId: module.id, sectionId: id })),
  };
}
