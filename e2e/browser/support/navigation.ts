import type { Page } from '@playwright/test';

/** Changes the address as Back and Forward do, so that the open app is not loaded again. */
export const changeAddress = (page: Page, path: string) =>
  page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
