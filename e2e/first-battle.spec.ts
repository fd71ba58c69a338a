import { button, enterArmy } from './armies';
import { aim, expectCard, result, tap } from './battle';
import { expect, readyOffline, test } from './support/test';

test('two armies are entered, fight with no server, and outlast a restart', async ({ phone, server }) => {
  let page = await phone.start();
  await enterArmy(page, 'Baron', [{ name: 'Veterans', count: 20, ac: 4, damage: '1d8' }]);
  await enterArmy(page, 'Duke', [{ name: 'Guards', count: 20, ac: 4 }]);
  await readyOffline(page);
  await server.stop();

  await page.getByRole('link', { name: 'Battle', exact: true }).tap();
  await page.getByRole('link', { name: 'New battle' }).tap();
  await tap(page, 'Start battle');
  await aim(page, 'Veterans', 'Guards');
  await expect(page.getByText('6d8', { exact: true })).toBeVisible();
  await tap(page, 'Roll attack');

  await expect(result(page)).toContainText('6d8 = ');
  const damage = Number((await result(page).innerText()).match(/6d8 = (\d+)/)[1]);
  const faces = (await result(page).getByRole('img').getAttribute('aria-label')).match(/\d+/g).map(Number);
  expect(faces).toHaveLength(6);
  expect(faces.reduce((sum, face) => sum + face)).toBe(damage);
  const down = Math.floor(damage / 4);
  const told = `6d8 = ${damage} → ${down} down, ${20 - down} left. Morale due.`;
  await expect(result(page)).toContainText(told);
  await expectCard(page, 'Guards', `${20 - down} of 20, morale due`);

  page = await phone.start();
  await expectCard(page, 'Guards', `${20 - down} of 20, morale due, fights Veterans`);
  await expect(result(page)).toContainText(told);
  await tap(page, 'Undo');
  await expectCard(page, 'Guards', '20 of 20, steady$');
  await expect(button(page, 'Redo')).toBeEnabled();
});
