import { useCallback } from 'react';

/**
 * A ref for something that is held to an edge of the screen. Its height is kept in a CSS variable,
 * by which the page makes room for it.
 */
export function useHeightVariable(name: `--${string}-height`) {
  return useCallback(
    (element: HTMLElement | null) => {
      if (!element || typeof ResizeObserver === 'undefined') return undefined;
      const { style } = document.documentElement;
      const observer = new ResizeObserver(() => {
        style.setProperty(name, `${element.getBoundingClientRect().height}px`);
      });
      observer.observe(element);
      return () => {
        observer.disconnect();
        style.removeProperty(name);
      };
    },
    [name],
  );
}
