/**
 * For a button that goes away when it is pressed. The second half of a double click would land on
 * whatever takes its place.
 */
export function ignoreDoubleClick() {
  const listening = new AbortController();

  function onEvent(event: MouseEvent) {
    const isRepeat = event.detail > 1;
    if (isRepeat) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (!isRepeat || event.type === 'click') listening.abort();
  }

  for (const type of ['mousedown', 'click'] as const) {
    window.addEventListener(type, onEvent, { capture: true, signal: listening.signal });
  }
}
