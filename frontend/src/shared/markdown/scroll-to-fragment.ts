import { focusAndScrollTo } from '../lib/page';
import { decodeFragment, ID_PREFIX } from './plugins/anchors';

/** Moves to the part of a text that a fragment such as `#prices` names, if there is one. */
export function scrollToFragment(text: Element | null, fragment: string) {
  const name = decodeFragment(fragment.slice(1));
  const target = Array.from(text?.querySelectorAll<HTMLElement>('[id]') ?? []).find(
    ({ id }) => id === name || id === ID_PREFIX + name,
  );
  if (!target) return;

  for (const fold of text?.querySelectorAll('details') ?? []) fold.open ||= fold.contains(target);
  if (target.tabIndex < 0) target.tabIndex = -1;
  focusAndScrollTo(target);
}
