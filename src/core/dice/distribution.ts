import type { Dice } from './dice';

/** Whole numbers in rising order, and the chance of each. It is not `exact` once sampled or coarsened. */
export interface Distribution {
  readonly values: readonly number[];
  readonly chances: readonly number[];
  readonly exact: boolean;
}

/** Chances below this are dropped from long distributions, which keeps 1000d8 to a fifth of its totals. */
const NEGLIGIBLE = 1e-20;
const LONG = 400;
/** What one sum may cost, in products and in totals, before its parts are coarsened to `COARSE` values each. */
const MOST_PRODUCTS = 10_000_000;
const MOST_TOTALS = 200_000;
const COARSE = 400;

export const certain = (value: number): Distribution => ({ values: [value], chances: [1], exact: true });

/** Hands each value and its chance to `visit`. */
export function each({ values, chances }: Distribution, visit: (value: number, chance: number) => void): void {
  for (let i = 0; i < values.length; i++) visit(values[i] ?? 0, chances[i] ?? 0);
}

/** Gathers chances that come in any order, adding those of equal values. */
export function tallied(fill: (add: (value: number, chance: number) => void) => void, exact = true): Distribution {
  const tally = new Map<number, number>();
  fill((value, chance) => {
    if (chance > 0) tally.set(value, (tally.get(value) ?? 0) + chance);
  });
  const values = [...tally.keys()].sort((a, b) => a - b);
  return { values, chances: values.map((value) => tally.get(value) ?? 0), exact };
}

export const mapped = (odds: Distribution, change: (value: number) => number): Distribution =>
  tallied((add) => each(odds, (value, chance) => add(change(value), chance)), odds.exact);

/** Rolls `odds`, and then whatever its result calls for. */
export function followed(odds: Distribution, next: (value: number) => Distribution): Distribution {
  let exact = odds.exact;
  const all = tallied((add) =>
    each(odds, (value, chance) => {
      const then = next(value);
      exact &&= then.exact;
      each(then, (result, share) => add(result, chance * share));
    }),
  );
  return { ...all, exact };
}

const lowest = ({ values }: Distribution) => values[0] ?? 0;
const span = (odds: Distribution) => (odds.values.at(-1) ?? 0) - lowest(odds);
const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The widest step that leads from the lowest value to all the others: 5 for 6d8 × 5. */
export const stepOf = (odds: Distribution): number =>
  odds.values.reduce((step, value) => (step === 1 ? 1 : gcd(value - lowest(odds), step)), 0);

/** Shares each chance between the two nearest steps, which keeps the mean. */
const coarsened = (odds: Distribution, step: number): Distribution =>
  tallied(
    (add) =>
      each(odds, (value, chance) => {
        const over = (value - lowest(odds)) % step;
        add(value - over, chance * (1 - over / step));
        add(value - over + step, chance * (over / step));
      }),
    false,
  );

const placesOf = (odds: Distribution, step: number) =>
  new Int32Array(odds.values.map((value) => (value - lowest(odds)) / step));

function convolved(a: Distribution, b: Distribution, step: number): Distribution {
  const totals = new Float64Array((span(a) + span(b)) / step + 1);
  const [ofA, ofB] = [placesOf(a, step), placesOf(b, step)];
  const shares = new Float64Array(b.chances);
  // A roll added to itself has each pair of values twice, so only one of the two is worked out.
  const twice = a === b;
  for (let i = 0; i < ofA.length; i++) {
    const from = ofA[i] ?? 0;
    const chance = a.chances[i] ?? 0;
    const scale = twice ? 2 * chance : chance;
    for (let j = twice ? i + 1 : 0; j < ofB.length; j++) {
      const place = from + (ofB[j] ?? 0);
      totals[place] = (totals[place] ?? 0) + scale * (shares[j] ?? 0);
    }
    if (twice) totals[2 * from] = (totals[2 * from] ?? 0) + chance * chance;
  }

  const floor = totals.length > LONG ? NEGLIGIBLE : 0;
  const values: number[] = [];
  const chances: number[] = [];
  for (let place = 0; place < totals.length; place++) {
    const chance = totals[place] ?? 0;
    if (chance <= floor) continue;
    values.push(lowest(a) + lowest(b) + place * step);
    chances.push(chance);
  }
  return { values, chances, exact: a.exact && b.exact };
}

/** The total of two independent rolls. Its cost is bounded whatever they are. */
export function sum(a: Distribution, b: Distribution): Distribution {
  const step = gcd(stepOf(a), stepOf(b)) || 1;
  const products = a.values.length * b.values.length;
  if (products <= MOST_PRODUCTS && (span(a) + span(b)) / step < MOST_TOTALS) return convolved(a, b, step);
  if (products <= MOST_TOTALS) return followed(a, (first) => mapped(b, (second) => first + second));
  const wide = step * Math.ceil(Math.max(span(a), span(b)) / step / COARSE);
  return convolved(coarsened(a, wide), coarsened(b, wide), wide);
}

/** The total of so many independent rolls, by doubling. */
export function sumOfMany(odds: Distribution, rolls: number): Distribution {
  if (rolls <= 1) return rolls === 1 ? odds : certain(0);
  const half = sumOfMany(odds, rolls >> 1);
  const doubled = sum(half, half);
  return rolls % 2 === 0 ? doubled : sum(doubled, odds);
}

const die = (sides: number): Distribution =>
  tallied((add) => {
    for (let face = 1; face <= sides; face++) add(face, 1 / sides);
  });

export const diceDistribution = ({ terms, plus }: Dice): Distribution =>
  terms
    .map(({ count, sides, times }) => mapped(sumOfMany(die(sides), count), (total) => total * times))
    .reduce(sum, certain(plus));

export function average(odds: Distribution, of = (value: number) => value): number {
  let total = 0;
  each(odds, (value, chance) => {
    total += of(value) * chance;
  });
  return total;
}
