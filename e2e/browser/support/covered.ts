import type { Page } from '@playwright/test';

/**
 * Scrolls through a screen, and names each control or text that something covers. A bar is a row as
 * wide as the screen, stacked against its top or bottom. The page may pass under bars, as long as
 * both of its ends come clear of them. Nothing else may lie over it.
 */
export const coveredParts = (page: Page) =>
  page.evaluate(() => {
    const CONTROLS = 'a, button, input, select, textarea, summary, video';
    const { clientWidth: width, clientHeight: height, scrollHeight } = document.documentElement;
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const nameOf = (element: Element) =>
      `"${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}"`;
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

    const isHeld = (element: Element | null): boolean =>
      element !== null &&
      (/fixed|sticky/.test(getComputedStyle(element).position) || isHeld(element.parentElement));
    const isPainted = (element: Element) =>
      getComputedStyle(element).backgroundColor !== 'rgba(0, 0, 0, 0)';
    const isPart = (element: Element) =>
      element.matches(CONTROLS) ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

    const shown = [...document.body.querySelectorAll('*')].filter((element) => {
      const box = boxOf(element);
      const isSkipLink = element.matches('a[href="#main"]');
      return element.checkVisibility() && box.width > 1 && box.height > 1 && !isSkipLink;
    });
    const held = shown.filter(isHeld);
    const flowing = shown.filter((element) => !held.includes(element) && isPart(element));
    const found = new Set<string>();

    function spaceBetweenBars() {
      const rows = held.filter(isPainted).map(boxOf);
      const bars = rows.filter((box) => box.width >= width - 1);
      let [top, bottom] = [0, height];
      for (const bar of bars.sort((a, b) => a.top - b.top)) {
        if (bar.top <= top + 1) top = Math.max(top, bar.bottom);
      }
      for (const bar of bars.sort((a, b) => b.bottom - a.bottom)) {
        if (bar.bottom >= bottom - 1) bottom = Math.min(bottom, bar.top);
      }
      return new DOMRect(0, top, width, bottom - top);
    }

    const [start, end] = [scrollY, scrollHeight - height];
    for (let y = 0; y < end + height / 8; y += height / 8) {
      scrollTo(0, y);
      const space = spaceBetweenBars();
      const floating = held.filter((each) => isPainted(each) && overlap(boxOf(each), space));
      if (space.height < height / 2) found.add('The bars take over half of the screen');

      for (const part of flowing) {
        const box = boxOf(part);
        const cover = floating.find((each) => overlap(boxOf(each), box));
        if (cover) found.add(`${nameOf(cover)} covers ${nameOf(part)}`);
        const isStuck =
          (y === 0 && box.top < space.top - 1) || (y >= end && box.bottom > space.bottom + 1);
        // What a box of its own scrolls is not under a bar, wherever it lies.
        const isClipped = part.closest('[class*="overflow-"]') !== null;
        if (isStuck && !isClipped) found.add(`${nameOf(part)} cannot be scrolled clear of a bar`);
      }
    }
    scrollTo(0, start);

    const parts = held.filter(isPart);
    for (const [index, part] of parts.entries()) {
      const box = boxOf(part);
      if (box.left < 0 || box.right > width + 1) found.add(`${nameOf(part)} is off the screen`);
      for (const other of parts.slice(index + 1).filter((each) => !part.contains(each))) {
        const lines = [...other.getClientRects()];
        if ([...part.getClientRects()].some((a) => lines.some((b) => overlap(a, b)))) {
          found.add(`${nameOf(other)} covers ${nameOf(part)}`);
        }
      }
    }
    return [...found];
  });
