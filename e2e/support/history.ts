import type { Page } from '@playwright/test';

/** A sheet that has just closed steps back in the history. This waits until it has. */
export const historySettled = (page: Page) =>
  page.waitForFunction(() => history.state !== 'sheet' || document.querySelector('dialog[open]'));

/** That step would cancel a navigation made in the same instant, as no person's is. */
export function navigateOnceSettled(page: Page) {
  for (const name of ['goto', 'reload']) {
    const navigate = page[name].bind(page);
    page[name] = (...given) => historySettled(page).then(() => navigate(...given));
  }
}
