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
  /** The free attack on a routed unit. */
  readonly parting?: boolean;
}
