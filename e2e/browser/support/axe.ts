import { expect, type Page, type Request } from '@playwright/test';
import axe from 'axe-core';

interface Appearance {
  width: number;
  colorScheme: 'light' | 'dark';
  /** All of them, unless they are named. */
  rules?: string[];
}

/** The scheme changes nothing but colours. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const EVERY_LOOK: Appearance[] = [
  { width: 1280, colorScheme: 'light' },
  { width: 1280, colorScheme: 'dark', rules: COLOUR_RULES },
  { width: 390, colorScheme: 'dark' },
  { width: 390, colorScheme: 'light', rules: COLOUR_RULES },
];

/** The looks of the nth screen. To save time it has only one, unless `AXE=all` is set. */
function listAppearances(nth: number): Appearance[] {
  // The next screen begins in the look that this one ends in, which saves laying it out again.
  if (process.env.AXE === 'all') return nth % 2 === 0 ? EVERY_LOOK : EVERY_LOOK.toReversed();
  return [{ width: 390, colorScheme: nth % 2 === 0 ? 'dark' : 'light' }];
}

const LOADING = '[role=status].animate-pulse, [aria-busy=true], .ant-skeleton, .ant-spin-spinning';

/** Runs axe on what a page shows. Make it before the page is opened, so that it sees every request. */
export class AccessibilityChecker {
  private readonly pending = new Set<Request>();
  private screens = 0;

  constructor(private readonly page: Page) {
    page.on('request', (request) => {
      if (request.isNavigationRequest()) this.pending.clear();
      if (request.resourceType() !== 'eventsource') this.pending.add(request);
    });
    page.on('requestfinished', (request) => this.pending.delete(request));
    page.on('requestfailed', (request) => this.pending.delete(request));
  }

  /** What is serious or critical on the screen, one line for each element. */
  async findings(): Promise<string[]> {
    const found: string[] = [];
    // Or what lies under it would depend on where the last press was.
    await this.page.mouse.move(0, 0);
    for (const appearance of listAppearances(this.screens++)) {
      const { width, colorScheme, rules } = appearance;
      await this.apply(appearance);
      await this.settle();
      for (const line of await this.scan(rules)) found.push(`${width} px, ${colorScheme}: ${line}`);
    }
    return found;
  }

  /** Takes on the next screen's look before it is drawn, which saves drawing it twice. */
  async prepare() {
    const [first] = listAppearances(this.screens);
    if (first) await this.apply(first);
  }

  private async apply({ width, colorScheme }: Appearance) {
    await this.page.setViewportSize({ width, height: 800 });
    await this.page.emulateMedia({ colorScheme });
  }

  private async settle() {
    const isStill = async () =>
      (await this.page.evaluate(async (loading) => {
        await document.fonts.ready;
        // A change of look is announced in one frame, and drawn in the next.
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const isMoving = document.getAnimations().some(({ playState }) => playState === 'running');
        return !!document.querySelector('h1') && !document.querySelector(loading) && !isMoving;
      }, LOADING)) && this.pending.size === 0;
    await expect.poll(isStill, { intervals: [20] }).toBe(true);
  }

  private async scan(rules?: string[]) {
    // Evaluated, since the security policy would refuse it as a script of the page.
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);

    return this.page.evaluate(async (runOnly) => {
      const inPage = (window as unknown as { axe: typeof axe }).axe;
      const { violations } = await inPage.run({
        runOnly,
        resultTypes: ['violations'],
        preload: false,
        selectors: false,
      });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id} ${node.html} ${node.failureSummary}`),
        );
    }, rules);
  }
}
