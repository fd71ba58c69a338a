import { expect, test } from './support/test';

const button = (page, name) => page.getByRole('button', { name }).first();
const device = (page) => page.evaluate(() => window.device);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.device = { asked: 0, released: 0, buzzes: 0 };
    navigator.vibrate = () => window.device.buzzes++;
    navigator.wakeLock.request = async () => {
      window.device.asked++;
      return { release: () => window.device.released++ };
    };
  }),
);

async function attack(page) {
  for (const name of [/^Start sample battle/, /^Knights, /, /^Peasants, /, /^Roll attack/]) {
    await button(page, name).tap();
  }
  await expect(page.getByRole('status')).toContainText('Peasants');
}

test('a battle keeps the screen awake, asks again on coming back, and buzzes on a roll', async ({ page }) => {
  await page.goto('.');
  await attack(page);
  await expect.poll(() => device(page)).toMatchObject({ asked: 1, released: 0 });
  expect((await device(page)).buzzes).toBeGreaterThan(0);

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await page.getByRole('link', { name: 'More' }).tap();
  await expect.poll(() => device(page)).toMatchObject({ asked: 2, released: 1 });
});

test('both can be turned off', async ({ page }) => {
  await page.goto('#/settings');
  for (const name of [/awake/i, /buzz|vibrat|haptic/i]) await page.getByRole('switch', { name }).tap();
  await page.getByRole('link', { name: 'Battle' }).tap();
  await attack(page);
  expect(await device(page)).toEqual({ asked: 0, released: 0, buzzes: 0 });
});
