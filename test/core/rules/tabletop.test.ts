import { expect, test } from 'vitest';
import { inParts } from '../../../src/core/rules/roster';
import { advisedParts, baseFeet, inchesMoved, moveOf } from '../../../src/core/rules/tabletop';

const man = { name: 'Man', ac: 10, hp: 4, melee: { damage: ['1d6'] }, move: 30 };
const unit = (count, size, mount) => ({ name: 'Men', count, creature: { ...man, size }, mount });
const horse = { ...man, name: 'Horse', move: 80 };

test.each([
  ['small', 6, 14, 15],
  [undefined, 6, 14, 15],
  ['medium', 15, 24, 20],
  ['medium', 25, 34, 25],
  ['medium', 35, 44, 30],
  ['medium', 45, 64, 35],
  ['medium', 65, 84, 40],
  ['medium', 85, 94, 45],
  ['medium', 95, 104, 50],
  ['large', 6, 14, 30],
  ['large', 15, 24, 40],
  ['large', 25, 34, 50],
  ['huge', 3, 7, 30],
  ['huge', 8, 12, 50],
  ['gargantuan', 3, 7, 50],
  ['medium', 5, 105, undefined],
  ['large', 5, 35, undefined],
  ['huge', 2, 13, undefined],
  ['gargantuan', 2, 8, undefined],
])('%s figures, %i and %i of them, have a base of %s feet', (size, low, high, feet) => {
  expect([baseFeet(unit(low, size)), baseFeet(unit(high, size))]).toEqual([feet, feet]);
});

test.each([
  ['400 men', unit(400), [100, 100, 100, 100]],
  ['120 cavalry', unit(120, 'medium', horse), [30, 30, 30, 30]],
  ['40 frost giants', unit(40, 'huge'), [10, 10, 10, 10]],
  ['6 gargantuan', unit(6, 'gargantuan'), [3, 3]],
  ['100 men', unit(100), [100]],
  ['40 giants on horses', unit(40, 'huge', horse), [10, 10, 10, 10]],
])('the advice for %s', (_, whole, counts) => {
  expect(inParts(whole, advisedParts(whole)).map(({ count }) => count)).toEqual(counts);
});

test.each([
  [30, 5, 6, 12],
  [0, 50, 0, 0],
  [10, 50, 0, 1],
  [20, 50, 0, 1],
  [30, 50, 0, 1],
  [40, 50, 1, 2],
  [50, 50, 1, 2],
  [60, 50, 1, 2],
  [120, 50, 2, 5],
])('%i′ at %i′ to the inch goes %i″ and attacks, or %i″', (feet, scale, attacking, double) => {
  expect(inchesMoved(feet, scale)).toEqual({ attacking, double });
});

test('riders go at the pace of their mounts', () => {
  expect([moveOf(unit(10)), moveOf(unit(10, 'medium', horse))]).toEqual([30, 80]);
});
