const GAP = 8;
/** Room under a selection for a phone's handles and menu. */
const MENU_ROOM = 96;

const readPixels = (name: string) =>
  parseFloat(getComputedStyle(document.documentElement).getPropertyValue(name)) || 0;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/**
 * With a mouse, the bar goes under the end of the selection. A phone has a menu of its own next to
 * the selection, so there the bar goes to the foot of the screen, or to its top if the words are
 * near the foot.
 */
export function placeBar(bar: HTMLElement, ranges: Range[]) {
  const end = [...(ranges.at(-1)?.getClientRects() ?? [])].at(-1);
  if (!end) return;
  const { offsetWidth: width, offsetHeight: height } = bar;
  const screenWidth = document.documentElement.clientWidth;
  const highest = readPixels('--top-bar-height') + GAP;
  const lowest = innerHeight - readPixels('--bottom-bar-height') - height - GAP;

  let left = clamp(end.right - width / 2, GAP, screenWidth - width - GAP);
  let top = clamp(end.bottom + GAP, highest, lowest);
  if (matchMedia('(pointer: coarse)').matches) {
    left = (screenWidth - width) / 2;
    top = end.bottom + MENU_ROOM > lowest ? highest : lowest;
  }
  bar.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}
