import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceThat, quantile } from '../../../src/core/dice/chances';
import { mean } from '../../../src/core/dice/dice';
import { average, diceDistribution } from '../../../src/core/dice/distribution';
import { diceOf } from '../../../src/core/dice/notation';
import { diceOdds } from '../../cases/adapter/odds';
import cases from '../../cases/dice.json';

const oddsOf = (text) => diceDistribution(diceOf(text));

test.each(cases)('the odds of “$text”', ({ text, refused, min, max, mean }) => {
  const odds = diceOdds(text);
  if (refused) return expect(odds).toBeUndefined();
  expect([odds[0][0], odds.at(-1)[0]]).toEqual([min, max]);
  expect(odds.reduce((total, [value, chance]) => total + value * chance, 0)).toBeCloseTo(mean, 9);
});

test('small rolls agree with counting every way that the dice can fall', () => {
  const term = fc.record({
    count: fc.integer({ min: 1, max: 2 }),
    sides: fc.integer({ min: 1, max: 5 }),
    times: fc.constantFrom(1, 1, -1, 2, 15, 1_000_000),
  });
  const holds = (terms, plus) => {
    let totals = [plus];
    for (const { sides, times } of terms.flatMap((like) => Array(like.count).fill(like))) {
      totals = totals.flatMap((total) => Array.from({ length: sides }, (_, face) => total + (face + 1) * times));
    }
    const { values, chances, exact } = diceDistribution({ terms, plus });
    expect(exact).toBe(true);
    expect(values.flatMap((value, i) => Array(Math.round(chances[i] * totals.length)).fill(value))).toEqual(
      totals.sort((a, b) => a - b),
    );
  };
  fc.assert(fc.property(fc.array(term, { maxLength: 3 }), fc.integer({ min: -9, max: 9 }), holds), { seed: 1 });
});

test.each([
  ['1000d8', true],
  ['10000d6', true],
  ['1d1000*1000+1d6', true],
  ['1d1000*999999+1d6', true],
  ['10000d1000', false],
  ['1d1000*999983+1d1000*7-3d1000', false],
])('%s keeps its mean and spread, and says whether it is exact', (text, exact) => {
  const dice = diceOf(text);
  const odds = diceDistribution(dice);
  const variance = dice.terms.reduce(
    (all, { count, sides, times }) => all + (count * times ** 2 * (sides ** 2 - 1)) / 12,
    0,
  );
  expect(odds.exact).toBe(exact);
  expect(average(odds, () => 1)).toBeCloseTo(1, 9);
  expect(average(odds) / mean(dice)).toBeCloseTo(1, 9);
  expect(average(odds, (value) => (value - mean(dice)) ** 2) / variance).toBeCloseTo(1, exact ? 9 : 2);
});

test('quantiles and chances of 2d6', () => {
  const odds = oddsOf('2d6');
  expect([1 / 36, 0.1, 0.5, 1].map((share) => quantile(odds, share))).toEqual([2, 4, 7, 12]);
  expect(chanceThat(odds, (total) => total > 8)).toBeCloseTo(10 / 36, 12);
});
