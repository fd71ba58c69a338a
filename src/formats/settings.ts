import { type HouseRules, rulesAsWritten } from '../core/rules/house-rules';
import type { TableScale } from '../core/rules/tabletop';
import type { AcStyle } from '../core/rules/to-hit';
import type { RulesetId } from '../core/rulesets/registry';

export interface Settings {
  readonly acStyle: AcStyle;
  /** The ruleset and house rules that the next battle starts with. */
  readonly ruleset: RulesetId;
  readonly house: HouseRules;
  /** Players roll their own dice and tap them in. */
  readonly ownDice: boolean;
  readonly wakeLock: boolean;
  readonly haptics: boolean;
  /** Feet to an inch of table. */
  readonly tableScale: TableScale;
  readonly wartime: boolean;
  /** The bestiary's listings by id, the latest used first. */
  readonly recents: readonly string[];
  /** In milliseconds since 1970, or 0 for never. */
  readonly lastBackup: number;
}

export const usualSettings: Settings = {
  acStyle: 'descending',
  ruleset: 'detailed',
  house: rulesAsWritten,
  ownDice: false,
  wakeLock: true,
  haptics: true,
  tableScale: 5,
  wartime: false,
  recents: [],
  lastBackup: 0,
};
