/** What stands in a lesson without being its text: questions, controls and what is not shown. */
export const NOT_LESSON_TEXT =
  '[data-aside], [hidden], .sr-only, button, textarea, select, svg, annotation, audio, video';

/** The elements whose text stands apart from what comes before and after. */
export const BLOCKS =
  'p, li, dt, dd, h2, h3, h4, h5, tr, caption, figcaption, summary, pre, blockquote, aside, details, div';

/** The section's own text. Asides can hold Markdown too. */
export const findLesson = (container: Element) =>
  container.querySelector('.lesson:not([data-aside] *)');

/** The text nodes and elements of a lesson in reading order, without those inside `skipped`. */
export function* walkLesson(root: Element, skipped = NOT_LESSON_TEXT): Generator<Text | Element> {
  for (const node of root.childNodes) {
    if (node instanceof Text) {
      yield node;
    } else if (node instanceof Element && !node.matches(skipped)) {
      yield node;
      yield* walkLesson(node, skipped);
    }
  }
}
