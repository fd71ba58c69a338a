import type { Page } from '@playwright/test';
import { figure, medianRow } from './rows';
import { sizes } from './sizes';
import { onStockedPhone } from './stocked';
import { loadTimer, repeat, throttle } from './stopwatch';

async function coldStarts(page: Page, url: string) {
  const load = await loadTimer(page, '.unit');
  const session = await throttle(page);
  await session.send('ServiceWorker.enable');
  return repeat(7, async () => {
    await page.goto('about:blank');
    await session.send('ServiceWorker.stopAllWorkers');
    return load(url);
  });
}

/** The larger battles are opened with a short log and a long one, to show whether the time grows with it. */
export async function measureStarts() {
  const [small, ...larger] = sizes;
  const cases = [small, ...larger.flatMap((size) => [small.log, sizes.at(-1).log].map((log) => ({ ...size, log })))];
  const rows = [];
  for (const size of cases) {
    const name = `Start into a log of ${figure(size.log)}`;
    rows.push(
      ...(await onStockedPhone(size, async (page, url) => [medianRow(name, await coldStarts(page, url), 400)])),
    );
  }
  return rows;
}
