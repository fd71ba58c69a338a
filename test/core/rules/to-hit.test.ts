import { describe, expect, test } from 'vitest';
import { classBonus, hitNeeds, hitsInTwenty, monsterBonus, otherStyle } from '../../../src/core/rules/to-hit';
import { hd } from '../../support/troops';

describe('hits in twenty', () => {
  test('THAC0 19 hits AC 4 six times, on 15 or more', () => {
    expect(hitsInTwenty(otherStyle(19), otherStyle(4))).toBe(6);
    expect(hitNeeds(6)).toBe(15);
  });

  test('both AC styles agree, and a 1 misses and a 20 hits in each', () => {
    for (let thac0 = -1; thac0 <= 39; thac0++) {
      for (let ac = -10; ac <= 10; ac++) {
        const faces = Array.from({ length: 20 }, (_, at) => at + 1);
        const hitting = faces.filter((face) => face === 20 || (face > 1 && face >= thac0 - ac));
        expect(hitsInTwenty(otherStyle(thac0), otherStyle(ac))).toBe(hitting.length);
      }
    }
  });
});

// biome-ignore format: a table
const monsters = [
  [19, hd(0.5), hd(1, -1), hd(1)], [18, hd(1, 1), hd(2)], [17, hd(2, 1), hd(3)], [16, hd(3, 1), hd(4)],
  [15, hd(4, 1), hd(5)], [14, hd(5, 2), hd(6)], [13, hd(6, 3), hd(7)], [12, hd(7, 1), hd(9)], [11, hd(9, 1), hd(11)],
  [10, hd(11, 1), hd(13)], [9, hd(13, 1), hd(15)], [8, hd(15, 1), hd(17)], [7, hd(17, 1), hd(19)],
  [6, hd(19, 1), hd(21)], [5, hd(21, 1), hd(40)],
];

test.each(monsters)('THAC0 %i spans the Hit Dice of the B/X monster table', (thac0, ...span) => {
  for (const hitDice of span) expect(otherStyle(monsterBonus(hitDice))).toBe(thac0);
});

test.each([
  ['fighter', '19 19 19 17 17 17 14 14 14 12 12 12 10 10'],
  ['cleric', '19 19 19 19 17 17 17 17 14 14 14 14 12 12'],
  ['magic-user', '19 19 19 19 19 17 17 17 17 17 14 14 14 14'],
  ['thief', '19 19 19 19 17 17 17 17 14 14 14 14 12 12'],
  ['dwarf', '19 19 19 17 17 17 14 14 14 12 12 12'],
  ['halfling', '19 19 19 17 17 17 14 14'],
  ['elf', '19 19 19 17 17 17 14 14 14 12'],
  ['normal human', '20'],
])('THAC0 of a %s, level by level', (name, row) => {
  expect(
    row
      .split(' ')
      .map((_, at) => otherStyle(classBonus(name, at + 1)))
      .join(' '),
  ).toBe(row);
});
