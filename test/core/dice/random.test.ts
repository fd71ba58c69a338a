import { expect, test } from 'vitest';
import { seededDie } from '../../../src/core/dice/random';

const throws = (die, sides, count) => Array.from({ length: count }, () => die(sides));

function chiSquared(faces, sides) {
  const seen = Array(sides).fill(0);
  for (const face of faces) seen[face - 1]++;
  expect(seen).toHaveLength(sides);
  const even = faces.length / sides;
  return seen.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

test('a seed decides every throw', () => {
  expect(throws(seededDie(7), 20, 50)).toEqual(throws(seededDie(7), 20, 50));
  expect(throws(seededDie(7), 20, 50)).not.toEqual(throws(seededDie(8), 20, 50));
});

// The limits are those that a fair die passes 999 times in 1,000.
test.each([
  [6, 20.52],
  [20, 43.82],
  [100, 148.23],
])('a d%i is fair', (sides, limit) => {
  expect(chiSquared(throws(seededDie(1), sides, 60_000), sides)).toBeLessThan(limit);
});

test('the first throws of neighbouring seeds are fair too', () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => seededDie(seed)(20));
  expect(chiSquared(firsts, 20)).toBeLessThan(43.82);
});
