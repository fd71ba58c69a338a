import { combatScale } from './combat-scale';
import { detailed } from './detailed';
import { freeform } from './freeform';
import { manToMan } from './man-to-man';

export const rulesets = {
  detailed,
  freeform,
  'combat-scale': combatScale,
  'man-to-man': manToMan,
};

export type RulesetId = keyof typeof rulesets;

export const rulesetIds = Object.keys(rulesets) as RulesetId[];
