import { moveTo } from '../lib/page';
import { decodeFragment, ID_PREFIX } from './plugins/anchors';

/** Moves to the part of a text that a fragment such as `#prices` names, if there is one. */
export function showPlace(text: Element | null, fragment: string) {
  const name = decodeFragment(fragment.slice(1));
  const place = Array.from(text?.querySelectorAll<HTMLElement>('[id]') ?? []).find(
    ({ id }) => id === name || id === ID_PREFIX + name,
  );
  if (!place) return;

  for (const fold of text?.querySelectorAll('details') ?? []) fold.open ||= fold.contains(place);
  if (place.tabIndex < 0) place.tabIndex = -1;
  moveTo(place);
}
