import { expect, test } from 'vitest';
import { readStatBlock } from '../../cases/adapter/stat-block';
import cases from '../../cases/statblocks.json';

test.each(cases)('reads $id', ({ text, expect: expected }) => {
  expect(readStatBlock(text)).toMatchObject(expected);
});

test('a Multiattack that only shoots is the first routine', () => {
  const archer = `Reef Archer
Armor Class 13
Hit Points 16 (3d8 + 3)
Actions
Multiattack. The archer makes two longbow attacks.
Dagger. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage.
Longbow. Ranged Weapon Attack: +4 to hit, range 150/600 ft., one target. Hit: 6 (1d8 + 2) piercing damage.`;
  expect(readStatBlock(archer).damage).toEqual(['1d8+2', '1d8+2']);
});
