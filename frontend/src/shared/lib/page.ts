/** The browser page itself, as opposed to the router's screens within it. */
export const page = {
  isVisible: () => document.visibilityState === 'visible',
  leaveFor(address: string) {
    location.assign(address);
  },
  /** The same, from a screen that Back should not return to. */
  replaceWith(address: string) {
    location.replace(address);
  },
  reload() {
    location.reload();
  },
};

/** Brings an element into view and tells assistive technology that reading goes on from there. */
export function focusAndScrollTo(
  element: HTMLElement | null,
  block: ScrollLogicalPosition = 'start',
) {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block });
}
