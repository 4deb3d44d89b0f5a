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
    const getBox = (element: Element) => element.getBoundingClientRect();
    const describeElement = (element: Element) =>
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
      const box = getBox(element);
      const isSkipLink = element.matches('a[href="#main"]');
      return element.checkVisibility() && box.width > 1 && box.height > 1 && !isSkipLink;
    });
    const held = shown.filter(isHeld);
    const flowing = shown.filter((element) => !held.includes(element) && isPart(element));
    const found = new Set<string>();

    function spaceBetweenBars() {
      const rows = held.filter(isPainted).map(getBox);
      const bars = rows.filter((box) => box.width >= width - 1);
      let top = 0;
      let bottom = height;
      for (const bar of bars.sort((a, b) => a.top - b.top)) {
        if (bar.top <= top + 1) top = Math.max(top, bar.bottom);
      }
      for (const bar of bars.sort((a, b) => b.bottom - a.bottom)) {
        if (bar.bottom >= bottom - 1) bottom = Math.min(bottom, bar.top);
      }
      return new DOMRect(0, top, width, bottom - top);
    }

    const start = scrollY;
    const end = scrollHeight - height;
    for (let y = 0; y < end + height / 8; y += height / 8) {
      scrollTo(0, y);
      const space = spaceBetweenBars();
      const floating = held.filter((each) => isPainted(each) && overlap(getBox(each), space));
      if (space.height < height / 2) found.add('The bars take over half of the screen');

      for (const part of flowing) {
        const box = getBox(part);
        const cover = floating.find((each) => overlap(getBox(each), box));
        if (cover) found.add(`${describeElement(cover)} covers ${describeElement(part)}`);
        const isStuck =
          (y === 0 && box.top < space.top - 1) || (y >= end && box.bottom > space.bottom + 1);
        // What a box of its own scrolls is not under a bar, wherever it lies.
        const isClipped = part.closest('[class*="overflow-"]') !== null;
        if (isStuck && !isClipped)
          found.add(`${describeElement(part)} cannot be scrolled clear of a bar`);
      }
    }
    scrollTo(0, start);

    const parts = held.filter(isPart);
    for (const [index, part] of parts.entries()) {
      const box = getBox(part);
      if (box.left < 0 || box.right > width + 1)
        found.add(`${describeElement(part)} is off the screen`);
      for (const other of parts.slice(index + 1).filter((each) => !part.contains(each))) {
        const lines = [...other.getClientRects()];
        if ([...part.getClientRects()].some((a) => lines.some((b) => overlap(a, b)))) {
          found.add(`${describeElement(other)} covers ${describeElement(part)}`);
        }
      }
    }
    return [...found];
  });
