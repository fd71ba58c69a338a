import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Die } from './roller';

/** Fair dice that fall the same way for the same 32-bit seed. */
export function seededDie(seed: number): Die {
  const source = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds would start with nearly the same numbers.
  source.jump();
  return (sides) => uniformInt(source, 1, sides);
}
