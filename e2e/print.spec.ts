import { button, enterArmy } from './armies';
import { expect, expectAccessible, readyOffline, test } from './support/test';

test('the printed roster gives damage against each AC, offline, and leaves the app off the page', async ({
  page,
  server,
}) => {
  await page.goto('.');
  await readyOffline(page);
  await server.stop();
  await enterArmy(page, 'Law', [{ name: 'Veterans', count: 20, ac: 4, damage: '1d8' }]);
  await button(page, 'Army actions').tap();
  await button(page, /^Print/).tap();

  const table = page.getByRole('table', { name: 'Damage of Veterans' });
  const atFullStrength = table.getByRole('row').nth(1);
  await expect(table.getByRole('columnheader')).toHaveText(['Standing', 'Against AC', ...'9876543210', '−1', '−2']);
  await expect(atFullStrength.getByRole('cell')).toHaveText(
    [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1].map((hits) => `${hits}d8`),
  );
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Freeform' }).tap();
  await expect(atFullStrength).toContainText('3 rolls, 30 a hit');
  await expect(atFullStrength.getByRole('cell').nth(5)).toHaveText('15+');

  await page.evaluate(() => addEventListener('beforeprint', () => (document.title = 'Printing')));
  await button(page, 'Print').tap();
  await expect(page).toHaveTitle('Printing');

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.setViewportSize({ width: 700, height: 1000 });
  await expect(table).toBeInViewport({ ratio: 1 });
  await expect(table).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.getByRole('button').or(page.getByRole('link')).or(page.getByRole('radio'))).toHaveCount(0);
});
