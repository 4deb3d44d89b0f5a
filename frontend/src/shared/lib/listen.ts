/** Adds event listeners, and returns the function that removes them. */
export function listen(target: EventTarget, types: string[], listener: (event: Event) => void) {
  for (const type of types) target.addEventListener(type, listener, { passive: true });
  return () => {
    for (const type of types) target.removeEventListener(type, listener);
  };
}
