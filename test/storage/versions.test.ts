import { expect, test } from 'vitest';
import backup from '../fixtures/backup-1.json?raw';
import database from '../fixtures/database-1.json';
import { newDevice } from '../support/device';

// The fixtures are frozen: when a format changes, add a migration and a new fixture, and leave these as they are.

async function expectWhole(tab) {
  expect(tab.armies.value.map(({ name }) => name)).toEqual(['Orcs and party', 'Elves and bandits', 'Dwarves']);
  expect(tab.ownCreatures.value).toMatchObject([{ creature: { name: 'Æthelred', spells: [{ kind: 'own' }] } }]);
  expect(tab.current.value).toMatchObject({ name: 'Three-way fight', round: 2, cursor: 62, length: 64 });
  expect(tab.current.value.sides.map(({ standing }) => standing)).toEqual([53, 30, 14, 0, 10, 46]);
  tab.goTo(0);
  await tab.saved();
  expect(tab.current.value.sides).toHaveLength(3);
  expect(tab.current.value.battle.units.every(({ standing, start }) => standing === start)).toBe(true);
  expect(tab.newlySetAside.value).toBe(0);
}

test('a database of version 1 opens whole', async () => {
  const device = newDevice();
  for (const [key, record] of Object.entries(database)) await device.put(key, record);
  await expectWhole(await device.openTab());
});

test('a backup of version 1 restores whole', async () => {
  const tab = await newDevice().openTab();
  const { value: plan } = await tab.previewBackup(new Blob([backup]));
  await tab.restore(plan, true);
  await tab.openBattle(plan.battles[0].item.id);
  await expectWhole(tab);
  expect(tab.settings.value).toMatchObject({ acStyle: 'ascending', recents: ['Orc'] });
});
