import { NEXT_TITLE, test } from './support/next-version';
import { expect, expectAccessible, readyOffline } from './support/test';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('Chromium finds the app installable, and every icon is the size that it claims', async ({ phone }) => {
  const page = await phone.start();
  await readyOffline(page);
  const session = await phone.context.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const apple = { src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'), sizes: '180x180' };
  for (const { src, sizes } of [...JSON.parse(data).icons, apple]) {
    const png = await (await page.request.get(new URL(src, page.url()).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('on Android, the button brings up the browser’s prompt', async ({ page }) => {
  await page.goto('#/install');
  await expect(page.getByText('Open the browser’s menu.')).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await expectAccessible(page);
  await button(page, 'Install Muster').tap();
  await expect(page.getByRole('heading', { name: 'Muster is installed' })).toBeVisible();
  await expect(button(page, 'Install Muster')).toHaveCount(0);
});

test('on an iPhone, the first screen leads to the steps and the reason', async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto('.');
  await page.getByRole('link', { name: /^Install first/ }).tap();
  await expect(page.getByText('after seven days')).toBeVisible();
  await expect(page.getByText('Add to Home Screen')).toBeVisible();
  await expectAccessible(page);
});

test('an update waits until it is asked for, and lets another tab finish with its sheet', async ({
  page,
  context,
  server,
  nextVersion,
}) => {
  await page.goto('.');
  await readyOffline(page);
  await button(page, 'Start sample battle').tap();
  await button(page, 'Log').tap();
  await expect(page.getByRole('dialog')).toBeVisible();

  const other = await context.newPage();
  await other.goto('#/install');
  await button(other, 'Check for an update').tap();
  await expect(other.getByText('This is the latest version.')).toBeVisible();
  server.publish(nextVersion);
  await button(other, 'Check for an update').tap();
  await expect(button(other, 'Update now')).toBeVisible();
  await other.reload();
  await expect(other).toHaveTitle('Muster');
  await button(other, 'Update now').tap();
  await expect(other).toHaveTitle(NEXT_TITLE);

  await expect(page).toHaveTitle('Muster');
  await page.keyboard.press('Escape');
  await expect(page).toHaveTitle(NEXT_TITLE);
  await expect(page.getByRole('button', { name: /^Knights, 20/ })).toBeVisible();
});
