import { BLOCKS, findLesson, NOT_LESSON_TEXT, walkLesson } from '../../shared/markdown/lesson-dom';

/** A paragraph, a heading, an item of a list, a row of a table or a figure. */
export interface Passage {
  element: Element;
  text: string;
  /** Only where the author has marked it. */
  language?: string;
}

const FOLDED = 'details:not([open]) > :not(summary)';
const FOOTNOTE_MARKS = '[data-footnote-ref], [data-footnote-backref]';
const SKIPPED = `${NOT_LESSON_TEXT}, ${FOLDED}, ${FOOTNOTE_MARKS}, pre, math`;

/** What there is to say in a section, from its title on. */
export function listPassages(container: Element): Passage[] {
  const passages: Passage[] = [];

  function add(element: Element | null | undefined, text: string) {
    const last = passages.at(-1);
    if (last && last.element === element) last.text += text;
    else if (element && text.trim())
      passages.push({ element, text, language: markedLanguage(element) });
  }

  const title = container.querySelector('h2');
  add(title, title?.textContent ?? '');

  const lesson = findLesson(container);
  for (const node of lesson ? walkLesson(lesson, SKIPPED) : []) {
    const block = node.parentElement?.closest(BLOCKS);
    if (node instanceof Text) add(block, node.data);
    else if (node instanceof HTMLImageElement) add(node, node.alt);
    else if (node.matches('br')) add(block, ' ');
    else if (node.matches('td, th') && passages.at(-1)?.element === block) add(block, ', ');
  }

  return passages
    .map((passage) => ({ ...passage, text: passage.text.replace(/\s+/g, ' ').trim() }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

const markedLanguage = (element: Element) =>
  element.closest('.lesson [lang]')?.getAttribute('lang') ?? undefined;
