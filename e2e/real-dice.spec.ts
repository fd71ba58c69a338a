import { button, setNumber, sheet } from './armies';
import { aim, card, enterDice, expectCard, options, result, startSample, switchOnRealDice, tap } from './battle';
import { expect, expectAccessible, test } from './support/test';

async function attack(page, attacker, ...rolls) {
  await aim(page, attacker, 'Peasants');
  await tap(page, 'Roll attack');
  await enterDice(page, ...rolls);
}

test('Schroeder’s knights and peasants, number for number', async ({ page }) => {
  await startSample(page);
  await switchOnRealDice(page);
  await tap(page, 'Undo', 'Roll initiative');
  await expectAccessible(page);
  await enterDice(page, 5, 2);
  await attack(page, 'Knights', 10, 1);
  await expect(result(page)).toContainText(
    'd20 for 10+: hit, 1d6 = 1, × 5 = 5 → 1 down, 199 left (895 hp). Morale due.',
  );

  await tap(page, 'Undo', 'Options for Knights', 'Split');
  await setNumber(page, 'Parts', 4);
  await tap(page, 'Split into 4 of 5');
  await attack(page, 'Knights 1', 12, 1);
  await attack(page, 'Knights 2', 10, 3);
  await attack(page, 'Knights 3', 9);
  await attack(page, 'Knights 4', 18, 4);
  await expect(result(page)).toContainText('195 left (876 hp). Morale due.');

  await tap(page, 'End turn');
  await enterDice(page, 7);
  await expect(result(page)).toContainText('2d6 = 7 against 6 → Broken.');
  await card(page, 'Peasants').tap();
  await tap(page, 'Roll to rally');
  await enterDice(page, 8);
  await expect(result(page)).toContainText('Still broken.');
  await tap(page, 'End turn');
  await enterDice(page, 6, 1);

  await attack(page, 'Knights 1', 15, 4);
  await attack(page, 'Knights 2', 11, 5);
  await expect(result(page)).toContainText('189 left (849 hp). Routed.');
  await tap(page, 'End turn');
  await enterDice(page, 8, 1, 7, 7, 7);
  await expectCard(page, 'Peasants', '188 of 200, fled');
  await expect(page.getByText('Victory for Knights', { exact: true })).toBeVisible();
});

test('a roll that the dice cannot show is refused, and closing the pad plays nothing', async ({ page }) => {
  await startSample(page, 'Three-way fight');
  await switchOnRealDice(page);
  await aim(page, 'Wizard', 'Bandits');
  await tap(page, 'Cast…', 'Cast', '3', '1', 'Enter');
  await expect(sheet(page, 'Real dice').getByRole('alert')).toHaveText('Must be 5 to 30');
  await tap(page, '2', '7', 'Enter');
  await expect(sheet(page, 'Real dice')).toContainText('Bandits: save');
  await tap(page, 'Close');
  await expectCard(page, 'Bandits', '30 of 30, steady');

  await tap(page, 'Cast…', 'Cast', '2', '7', 'Enter', '3', 'Roll the rest for me');
  await expect(result(page)).toContainText('5d6 = 27 damage');
  await expectCard(page, 'Bandits', '24 of 30');
  await options(page, 'Wizard');
  await expect(sheet(page, 'Wizard')).toContainText('fireball ×0');
  await tap(page, 'Close', 'Undo', 'Options for Wizard');
  await expect(sheet(page, 'Wizard')).toContainText('fireball ×1');
  await expect(button(page, 'Leave Orcs')).toBeVisible();
});
