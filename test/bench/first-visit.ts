import type { Browser } from '@playwright/test';
import { launchChromium, phoneOptions } from '../../e2e/support/chromium.js';
import { serve } from '../../e2e/support/server.js';
import { median, medianRow } from './rows';
import { loadTimer, throttle } from './stopwatch';

const VISITS = 9;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Each visit has an empty cache. The app's script draws its buttons, so one that is painted also works. */
async function visit(browser: Browser, url: string) {
  const page = await browser.newPage(phoneOptions);
  const load = await loadTimer(page, 'button');
  const session = await throttle(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  const time = await load(url);
  await page.close();
  return time;
}

export async function measureFirstVisit() {
  const [app, reference] = [await serve(), await serve('test/bench/one-button')];
  const browser = await launchChromium();
  const [ours, least] = [[], []];
  for (let at = 0; at < VISITS; at++) {
    least.push(await visit(browser, reference.url));
    ours.push(await visit(browser, app.url));
  }
  const note = `Chromium ${browser.version()}`;
  await Promise.all([browser.close(), app.stop(), reference.stop()]);
  return [
    medianRow('A page of one button', least),
    medianRow('Muster, to a working button', ours),
    { name: 'Muster against that page', value: median(ours) / median(least), unit: 'times', atMost: 1.65, note },
  ];
}
