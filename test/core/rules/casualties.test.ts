import { describe, expect, test } from 'vitest';
import { heal, hitPointsLeft, takeDamage } from '../../../src/core/rules/casualties';

describe('taking damage', () => {
  test.each([
    ['30 on 20 veterans leaves 13', 'discard', 20, 4, [30], 13, 0],
    ['what fells nobody is discarded', 'discard', 20, 4, [3, 3, 3], 20, 0],
    ['the last figure keeps its loss', 'discard', 2, 4, [7, 3], 1, 3],
    ['kept wounds add to the next damage', 'keep', 12, 19, [30, 10], 10, 2],
    ['a blow fells one figure at most', 'blows', 20, 4, [30], 19, 0],
    ['blows land on the wounded figure, and the rest is lost', 'blows', 20, 4, [3, 3, 2], 19, 2],
    ['20 gnolls at 92 are 11', 'pool', 20, 9, [88], 11, 7],
    ['20 bandits at 53 are 12', 'pool', 20, 4.5, [37], 12, 1],
    ['a pool is empty at 0', 'pool', 5, 4.5, [22], 0, 0],
  ])('%s', (_, taking, count, hp, blows, standing, wounds) => {
    const health = { hp, standing: count, wounds: 0 };
    for (const damage of blows) takeDamage(health, taking, damage);
    expect(health).toEqual({ hp, standing, wounds });
  });

  test('discarding leaves earlier wounds as they are', () => {
    const health = { hp: 4, standing: 20, wounds: 3 };
    takeDamage(health, 'discard', 7);
    expect(health).toMatchObject({ standing: 19, wounds: 3 });
  });

  test('a pool loses exactly the damage, whatever the halves', () => {
    const knights = { hp: 4.5, standing: 5, wounds: 0 };
    for (let left = 22; left > 0; left--) {
      expect([hitPointsLeft(knights), knights.standing]).toEqual([left, Math.ceil(left / 4.5)]);
      takeDamage(knights, 'pool', 1);
    }
  });

  test.each(['discard', 'keep', 'pool'])('overkill leaves nobody and no wounds: %s', (taking) => {
    const health = { hp: 4, standing: 3, wounds: 2 };
    takeDamage(health, taking, 100);
    expect(health).toMatchObject({ standing: 0, wounds: 0 });
  });
});

test.each([
  ['closes wounds first', 'keep', 2, 10, 1],
  ['then raises the fallen', 'keep', 5, 11, 2],
  ['raises only whole figures where the rest is discarded', 'discard', 10, 11, 0],
  ['stops at the starting count', 'pool', 500, 12, 0],
])('healing %s', (_, taking, points, standing, wounds) => {
  const health = { hp: 4, standing: 10, wounds: 3 };
  heal(health, taking, points, 12);
  expect(health).toMatchObject({ standing, wounds });
});
