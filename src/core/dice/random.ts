import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Die } from './roller';

const DRAWS = 2 ** 31;

/** Fair dice that fall the same way for the same 32-bit seed. */
export function seededDie(seed: number): Die {
  const source = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds would start with nearly the same numbers.
  source.jump();
  return (sides) => {
    // The few draws beyond the last whole run of faces are thrown back, so that no face is favoured.
    let draw: number;
    do draw = source.next() >>> 1;
    while (draw - (draw % sides) > DRAWS - sides);
    return (draw % sides) + 1;
  };
}
