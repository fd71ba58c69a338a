import { expect, expectAccessible, readyOffline, test } from './support/test';

test('offline, the rules credit their authors, mark our rulings and lead from topic to topic', async ({
  page,
  server,
}) => {
  await page.goto('.');
  await readyOffline(page);
  await server.stop();
  await page.goto('#/rules');
  await expect(page.getByText(/Eric Diaz.*Alex Schroeder/)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Morale' }).tap();
  await expect(page.getByRole('listitem').filter({ hasText: 'A lone monster' })).toContainText(/Schroeder.*Muster/);
  await page.getByRole('link', { name: 'rallies' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rally');

  await page.getByRole('link', { name: 'Combat scale' }).tap();
  await expect(page.getByRole('row', { name: '20 ×5' })).toBeVisible();
  await expect(page.getByRole('listitem').first()).toBeInViewport();
  await expectAccessible(page);
});
