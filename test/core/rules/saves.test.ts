import { describe, expect, test } from 'vitest';
import { saveNeeds, savesAs } from '../../../src/core/rules/saves';

test.each([
  ['normal human', 0, 0, [14, 15, 16, 17, 18]],
  ['monster', 1, 3, [12, 13, 14, 15, 16]],
  ['monster', 4, 6, [10, 11, 12, 13, 14]],
  ['monster', 7, 9, [8, 9, 10, 10, 12]],
  ['monster', 10, 12, [6, 7, 8, 8, 10]],
  ['monster', 13, 15, [4, 5, 6, 5, 8]],
  ['monster', 16, 18, [2, 3, 4, 3, 6]],
  ['monster', 19, 21, [2, 2, 2, 2, 4]],
  ['monster', 22, 40, [2, 2, 2, 2, 2]],
  ['fighter', 1, 3, [12, 13, 14, 15, 16]],
  ['fighter', 4, 6, [10, 11, 12, 13, 14]],
  ['fighter', 7, 9, [8, 9, 10, 10, 12]],
  ['fighter', 10, 12, [6, 7, 8, 8, 10]],
  ['fighter', 13, 14, [4, 5, 6, 5, 8]],
  ['cleric', 1, 4, [11, 12, 14, 16, 15]],
  ['cleric', 5, 8, [9, 10, 12, 14, 12]],
  ['cleric', 9, 12, [6, 7, 9, 11, 9]],
  ['cleric', 13, 14, [3, 5, 7, 8, 7]],
  ['magic-user', 1, 5, [13, 14, 13, 16, 15]],
  ['magic-user', 6, 10, [11, 12, 11, 14, 12]],
  ['magic-user', 11, 14, [8, 9, 8, 11, 8]],
  ['thief', 1, 4, [13, 14, 13, 16, 15]],
  ['thief', 5, 8, [12, 13, 11, 14, 13]],
  ['thief', 9, 12, [10, 11, 9, 12, 10]],
  ['thief', 13, 14, [8, 9, 7, 10, 8]],
  ['dwarf', 1, 3, [8, 9, 10, 13, 12]],
  ['halfling', 1, 3, [8, 9, 10, 13, 12]],
  ['dwarf', 4, 6, [6, 7, 8, 10, 10]],
  ['halfling', 4, 6, [6, 7, 8, 10, 10]],
  ['dwarf', 7, 9, [4, 5, 6, 7, 8]],
  ['halfling', 7, 8, [4, 5, 6, 7, 8]],
  ['dwarf', 10, 12, [2, 3, 4, 4, 6]],
  ['elf', 1, 3, [12, 13, 13, 15, 15]],
  ['elf', 4, 6, [10, 11, 11, 13, 12]],
  ['elf', 7, 9, [8, 9, 9, 10, 10]],
  ['elf', 10, 10, [6, 7, 8, 8, 8]],
])('a %s of level %i to %i saves as in B/X', (name, from, to, numbers) => {
  for (let level = from; level <= to; level++) expect(savesAs(name, level)).toEqual(numbers);
});

describe('the face that saves', () => {
  const fighter = { kind: 'as', class: 'fighter', level: 1 };
  const modern = { kind: 'bonuses', bonuses: { dex: 2, wis: -1 } };

  test.each([
    ['save as', fighter, { against: 'breath' }, 15],
    ['five numbers', { kind: 'five', numbers: [5, 6, 7, 8, 9] }, { against: 'wands' }, 6],
    ['one number', { kind: 'one', number: 17 }, { against: 'death' }, 17],
    ['a modifier', fighter, { against: 'spells', modifier: -2 }, 18],
    ['a bonus against a DC', modern, { against: 'spells', ability: 'dex', dc: 15 }, 13],
    ['a bonus, where an old-school effect names no DC', modern, { against: 'spells' }, 14],
    ['an old-school creature against a DC', fighter, { against: 'spells', dc: 12 }, 12],
    ['no natural 20', fighter, { against: 'spells', modifier: -9 }, 21],
    ['no natural 1', fighter, { against: 'death', modifier: 20 }, 1],
  ])('%s', (_, saves, save, needs) => {
    expect(saveNeeds(saves, save)).toBe(needs);
  });
});
