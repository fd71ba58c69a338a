import { enterArmy } from './armies';
import { button, goToPlace, result, setByPad, tapKeys } from './controls';
import { expect, expectAccessible, test } from './support/test';

const attacker = (page) => page.getByRole('region', { name: 'Attacker' });
const target = (page) => page.getByRole('region', { name: 'Target' });
const pick = (page, name) => page.getByRole('radio', { name, exact: true }).tap();

async function fill(page, role, search) {
  await page.getByRole('button', { name: new RegExp(`^${role}`) }).tap();
  await page.getByRole('searchbox').fill(search);
  await page.getByRole('searchbox').press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** With real dice on, rolls the attack and enters its total. */
async function enterAttack(page, total) {
  await button(page, 'Roll attack').tap();
  await tapKeys(page, total);
  await button(page, 'Enter').tap();
}

test('two taps give a result, with the right number down', async ({ page }) => {
  await page.goto('.');
  await goToPlace(page, 'Quick roll');
  await expect(page.getByRole('button', { name: /^Odds/ })).toContainText('usually 5–8 down');
  await button(page, 'Roll attack').tap();
  await expect(result(page)).toContainText('6d8 = ');
  const down = Math.floor(Number((await result(page).innerText()).match(/6d8 = (\d+)/)[1]) / 4);
  await expect(result(page)).toContainText(`${down} down, ${20 - down} left. Morale due.`);
  await expectAccessible(page);
});

test('losses are carried through swaps and a restart, until undone or reset', async ({ phone }) => {
  let page = await phone.start('#/settings');
  await page.getByRole('switch', { name: 'Real dice' }).tap();
  await goToPlace(page, 'Quick roll');
  await enterAttack(page, '30');
  await expect(result(page)).toContainText('6d8 = 30 → 7 down, 13 left.');
  await enterAttack(page, '20');
  await expect(result(page)).toContainText('5 down, 8 left. Morale due.');
  await button(page, 'Undo').tap();
  await expect(result(page)).toContainText('7 down, 13 left.');
  await button(page, 'Swap attacker and target').tap();
  await expect(page.getByText('6d8 × 13/20')).toBeVisible();

  page = await phone.start();
  await expect(page.getByText('Foes: 13 of 20 left')).toBeVisible();
  await button(page, 'Reset Foes').tap();
  await expect(page.getByText('6d8', { exact: true })).toBeVisible();
  await button(page, 'Undo').tap();
  await expect(page.getByText('Foes: 13 of 20 left')).toBeVisible();
});

test('the plan follows the numbers and the ruleset, and a fallen target is reset', async ({ page }) => {
  await page.goto('#/quick');
  await setByPad(page, attacker(page), 'Figures', '1000');
  await setByPad(page, attacker(page), 'Damage', '1d6+1');
  await button(page, 'Decrease THAC0').tap();
  await expect(page.getByText('(7d6+7) × 50')).toBeVisible();
  await pick(page, 'Combat scale');
  await expect(page.getByText('d20 for 14+, (1d6+1) × 11 a hit')).toBeVisible();
  await pick(page, 'Detailed');
  await button(page, 'Roll attack').tap();
  await expect(result(page)).toContainText('20 down, none left.');
  await button(page, 'Reset and roll').tap();
  await expect(result(page)).toContainText('20 down, none left.');
});

test('37 skeletons meet 12 men-at-arms and a cleric', async ({ page }) => {
  await page.goto('#/quick');
  await fill(page, 'Attacker', '37 skel');
  await fill(page, 'Target', '12 men-at');
  await expect(page.getByText('6d6 × 37/20')).toBeVisible();
  await button(page, 'Roll attack').tap();
  await expect(result(page)).toContainText('Skeletons attack Men-at-arms');
  const losses = (await page.getByText(/of 12 left/).innerText()).match(/\d+ of 12/)[0];

  await button(page, 'Swap attacker and target').tap();
  await fill(page, 'Attacker', 'cleric');
  await button(page, 'Turn undead').tap();
  await button(page, 'Roll turn undead').tap();
  await expect(result(page)).toContainText(/\d+ destroyed/);

  await page.getByRole('button', { name: /^Attacker/ }).tap();
  await expect(button(page, `Men-at-arms ${losses}`)).toBeVisible();
  await expectAccessible(page);
});

test('saves, morale and plain dice', async ({ page }) => {
  await page.goto('#/quick');
  await pick(page, 'Saves');
  await setByPad(page, target(page), 'Save number', '14');
  await button(page, 'Roll saves').tap();
  await expect(result(page)).toContainText('3 saves for 14+ (7, 7, 6)');
  await pick(page, 'Damage, or half');
  await setByPad(page, page, 'Damage', '8');
  await button(page, '12').tap();
  await button(page, 'Roll saves').tap();
  await expect(result(page)).toContainText('12 down, 8 left.');
  await expectAccessible(page);

  await pick(page, 'Morale');
  await setByPad(page, page, 'Morale score', '2');
  await button(page, 'Roll morale').tap();
  await expect(result(page)).toContainText('Broken.');
  await setByPad(page, page, 'Morale score', '12');
  await expect(button(page, 'Roll morale')).toBeDisabled();
  await expectAccessible(page);

  await pick(page, 'Dice');
  await tapKeys(page, '950d');
  await expect(button(page, 'Roll dice')).toBeDisabled();
  await tapKeys(page, '6');
  await button(page, 'Roll dice').tap();
  await expect(result(page)).toContainText(/\+941 more.*950d6 → \d{4}/);
  await page.keyboard.type('3d1+2\n');
  await expect(result(page)).toContainText('3d1+2 → 5');
  await expectAccessible(page);
});

test('a saved unit fills the attacker, and the notice of its adding covers no main button', async ({ page }) => {
  await page.goto('.');
  await enterArmy(page, 'Guard', [{ name: 'Pikes', count: 17, ac: 5, damage: '1d10' }]);
  const notice = await page.locator('.toast', { hasText: 'Pikes' }).boundingBox();
  expect(notice.y + notice.height).toBeLessThan((await page.locator('.dock').boundingBox()).y);

  await goToPlace(page, 'Quick roll');
  await page.getByRole('button', { name: /^Attacker/ }).tap();
  await page.getByRole('dialog').locator('summary', { hasText: 'Guard' }).tap();
  await button(page, 'Pikes 17').tap();
  await expect(page.getByText('6d10 × 17/20')).toBeVisible();
});
