import { signed } from '../words';
import type { HouseRules } from './house-rules';

export const ranges = ['short', 'long'] as const;
export const covers = ['cover', 'fortification'] as const;
/** How many of a unit can reach a single figure. */
export const presses = ['front line', 'surrounded', 'whole unit'] as const;
export type Press = (typeof presses)[number];

/** Everything that the referee can say about one attack. */
export interface Circumstances {
  readonly missile?: boolean;
  readonly range?: (typeof ranges)[number];
  /** A charge with lances, or spears set against one. */
  readonly charge?: boolean;
  readonly flank?: boolean;
  readonly cover?: (typeof covers)[number];
  /** Stands in for the routine's own `reach`. It counts only under that house rule. */
  readonly reach?: boolean;
  readonly frontage?: number;
  readonly withoutMounts?: boolean;
  readonly press?: Press;
  readonly toHit?: number;
  /** Added to each blow, as are `extraDice`. */
  readonly toDamage?: number;
  readonly extraDice?: string;
  readonly multiplier?: 0.5 | 2;
  /** Freeform in a detailed battle, or detailed in a freeform one. */
  readonly swap?: boolean;
  /** Harm a target that these weapons could not. */
  readonly overrule?: boolean;
  /** In combat scale, spare the other units that it is engaged with. */
  readonly onlyTarget?: boolean;
  /** The free attack on a routed unit. */
  readonly parting?: boolean;
}

function plus(notes: string[] | undefined, why: string, change: number): number {
  notes?.push(`${why} ${signed(change)}`);
  return change;
}

function times(notes: string[] | undefined, why: string, factor: number): number {
  notes?.push(`${why} ×${factor}`);
  return factor;
}

/** The change to hit. Here and below, whatever counts is named in `notes`, so that no modifier is hidden. */
export function toHitChange(given: Circumstances, notes?: string[]): number {
  let change = 0;
  if (given.flank) change += plus(notes, 'flank or rear', 2);
  if (given.parting) change += plus(notes, 'parting attack', 2);
  if (given.missile && given.range) change += plus(notes, `${given.range} range`, given.range === 'short' ? 1 : -1);
  if (given.cover) change += plus(notes, given.cover, given.cover === 'cover' ? -2 : -4);
  if (given.toHit) change += plus(notes, 'to hit', given.toHit);
  return change;
}

/** What multiplies the damage of riders and mounts alike. The figure scale spares single figures. */
export function sharedMultiplier(given: Circumstances, house: HouseRules, isUnit: boolean, notes?: string[]): number {
  let factor = 1;
  if (given.multiplier) factor *= times(notes, 'damage', given.multiplier);
  if (isUnit && house.figureScale === 100) factor *= times(notes, 'scale 100:1', 0.3);
  return factor;
}

/** What multiplies the damage of the riders' own weapons. */
export function weaponMultiplier(given: Circumstances, house: HouseRules, hasReach: boolean, notes?: string[]): number {
  if (given.missile) return 1;
  let factor = 1;
  if (given.charge) factor *= times(notes, 'charge', 2);
  if (house.reachWeapons && (given.reach ?? hasReach)) factor *= times(notes, 'reach', 1.5);
  return factor;
}

/** How many of a unit can strike a single figure. */
export function pressing(press: Press, figures: number, start: number): number {
  if (press === 'whole unit') return figures;
  return Math.min(figures, press === 'front line' ? 3 : figures * 2 < start ? 5 : 8);
}

/** What a unit carries over to another target. */
export const ownOrders = ({ missile, reach, frontage, withoutMounts }: Circumstances): Circumstances => ({
  missile,
  reach,
  frontage,
  withoutMounts,
});

/** What holds for the next attack on the same target: all but the one-offs. */
export function lastingOrders(given: Circumstances): Circumstances {
  const { charge, extraDice, multiplier, swap, parting, ...lasting } = given;
  return lasting;
}
