import { jest } from '@jest/globals';
import { configure } from '@testing-library/react';

class IdleResizeObserver {
  observe = () => undefined;
  unobserve = () => undefined;
  disconnect = () => undefined;
}

class TimerMessageChannel {
  port1: { onmessage?: () => void } = {};
  port2 = { postMessage: () => setTimeout(() => this.port1.onmessage?.()) };
}

/** Ant Design writes each style once, so they are kept for the next spec that needs them. */
const stylesSetAside: Element[] = [];

/** Gives a spec of the back office what Ant Design needs, and jsdom lacks. */
export function supportAntDesign(): void {
  // It takes jsdom several seconds to load and to style, on an idle machine too.
  jest.setTimeout(120_000);
  configure({ asyncUtilTimeout: 40_000 });

  beforeAll(() => {
    Object.assign(window, {
      ResizeObserver: IdleResizeObserver,
      MessageChannel: TimerMessageChannel,
    });
  });
  afterAll(() => {
    Reflect.deleteProperty(window, 'ResizeObserver');
    Reflect.deleteProperty(window, 'MessageChannel');
  });

  // A worker's files share one document, in which these styles would slow every later query tenfold.
  beforeAll(() => {
    document.head.append(...stylesSetAside.splice(0));
  });
  afterAll(() => {
    stylesSetAside.push(
      ...document.head.querySelectorAll('style[data-css-hash], style[rc-util-key]'),
    );
    for (const style of stylesSetAside) style.remove();
  });

  // It also asks for the style of a scroll bar, of which jsdom would complain.
  beforeEach(() => {
    const getStyle = window.getComputedStyle.bind(window);
    jest.spyOn(window, 'getComputedStyle').mockImplementation((element) => getStyle(element));
  });
}
