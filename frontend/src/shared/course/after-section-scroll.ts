/**
 * A section that is linked to scrolls to its own top in the next frame, so a scroll to a place in it
 * waits for the frame after. Returns the function that cancels it.
 */
export function afterSectionScroll(scroll: () => void): () => void {
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(scroll);
  });
  return () => {
    cancelAnimationFrame(frame);
  };
}
