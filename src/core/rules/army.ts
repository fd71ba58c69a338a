import type { Creature } from './creature';

/** A line of a roster: a unit as it stands before any battle. A count of 1 is a single figure. */
export interface ArmyUnit {
  readonly id: string;
  readonly name: string;
  readonly count: number;
  readonly creature: Creature;
  readonly mount?: Creature;
  /** Characters who ride inside the unit. */
  readonly leaders?: readonly Creature[];
  readonly notes?: string;
}

/** A unit that has no place in a roster yet. */
export type Recruits = Omit<ArmyUnit, 'id'>;

export interface Army {
  readonly id: string;
  readonly name: string;
  readonly units: readonly ArmyUnit[];
}
