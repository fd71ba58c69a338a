import type { HitDice } from './creature';
import { type ClassName, classStep } from './saves';

export type AcStyle = 'descending' | 'ascending';

/** Descending AC to ascending and THAC0 to a bonus. The same sum leads back again. */
export const otherStyle = (value: number): number => 19 - value;

/** A natural 20 always hits and a natural 1 always misses, so this is never 0 or 20. */
export const hitsInTwenty = (bonus: number, ac: number): number => Math.max(1, Math.min(19, 21 + bonus - ac));

/** The least face of a d20 that hits. */
export const hitNeeds = (hits: number): number => 21 - hits;

/** The B/X monster attack table, on which any plus counts as one more die. */
export function monsterBonus({ dice, modifier }: HitDice): number {
  const rank = Math.ceil(dice) + (modifier > 0 && dice >= 1 ? 1 : 0);
  return rank <= 8 ? Math.max(0, rank - 1) : Math.min(14, 3 + Math.floor(rank / 2));
}

const CLASS_BONUSES = [0, 2, 5, 7, 9];

export const classBonus = (name: ClassName, level: number): number =>
  name === 'normal human' ? -1 : (CLASS_BONUSES[classStep(name, level)] ?? 0);
