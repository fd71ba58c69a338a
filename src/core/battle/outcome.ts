import { listed } from '../words';
import { areHostile, type Battle, onField, sideOf } from './state';

/** The sides that are not beaten. One whose last figures have yet to strike back in a simultaneous turn is not. */
export function sidesLeft({ sides, units }: Battle): number[] {
  let present = 0;
  for (const unit of units) if (unit.opening > 0 || onField(unit)) present |= 1 << unit.side;
  const left: number[] = [];
  for (let side = 0; side < sides.length; side++) if (present & (1 << side)) left.push(side);
  return left;
}

/** Undefined while the battle goes on. A draw or a parley has no winners. */
export function winnersOf(battle: Battle): number[] | undefined {
  if (battle.parley) return [];
  const left = sidesLeft(battle);
  for (const one of left) for (const other of left) if (areHostile(battle, one, other)) return undefined;
  return left.filter((side) => !sideOf(battle, side).neutral);
}

export const isOver = (battle: Battle): boolean => winnersOf(battle) !== undefined;

export const sideNames = (battle: Battle, sides: readonly number[]): string =>
  listed(sides.map((side) => sideOf(battle, side).name));

export function showOutcome(battle: Battle): string {
  const winners = winnersOf(battle);
  if (!winners) return 'Undecided';
  if (battle.parley) return 'Ended by parley';
  return winners.length > 0 ? `Victory for ${sideNames(battle, winners)}` : 'A draw';
}
