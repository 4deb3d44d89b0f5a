import { focusAndScrollTo } from '../../shared/lib/page';
import { BLOCKS } from '../../shared/markdown/lesson-dom';

/** Unfolds a passage, and brings the reader and a screen reader to its first line. */
export function showPassage(ranges: Range[], descriptionId: string) {
  for (const { startContainer } of ranges) {
    let fold = startContainer.parentElement?.closest('details');
    for (; fold; fold = fold.parentElement?.closest('details')) fold.open = true;
  }

  const [first] = ranges;
  const block = first?.startContainer.parentElement?.closest<HTMLElement>(BLOCKS);
  if (!first || !block) return;

  const attributes = {
    'aria-describedby': descriptionId,
    ...(block.tabIndex < 0 && { tabindex: '-1' }),
  };
  for (const [name, value] of Object.entries(attributes)) block.setAttribute(name, value);
  const restore = () => {
    for (const name of Object.keys(attributes)) block.removeAttribute(name);
  };
  block.addEventListener('blur', restore, { once: true });

  focusAndScrollTo(block);
  // On a phone, one paragraph can be taller than the screen.
  window.scrollBy(0, first.getBoundingClientRect().top - block.getBoundingClientRect().top);
}
