import { type Distribution, diceDistribution } from '../../../src/core/dice/distribution';
import { readDice } from '../../../src/core/dice/notation';
import { attackOdds as oddsOf } from '../../../src/core/forecast/attack-odds';
import { Forecaster } from '../../../src/core/forecast/forecast';
import type { RulesetId } from '../../../src/core/rulesets/registry';
import { battleOf, battleOfAttack, type CaseAttack, type CaseUnit } from './battle';

const pairs = ({ values, chances }: Distribution) => values.map((value, i) => [value, chances[i]]);

export function diceOdds(text: string) {
  const read = readDice(text);
  return read.ok ? pairs(diceDistribution(read.value)) : undefined;
}

export function attackOdds(given: CaseAttack) {
  const { damage, down } = oddsOf(battleOfAttack(given), 0, 1, {});
  return { damage: pairs(damage), down: pairs(down) };
}

export function forecast(
  { ruleset, sides }: { ruleset: RulesetId; sides: CaseUnit[][] },
  battles: number,
  seed: number,
) {
  return { wins: new Forecaster(battleOf(ruleset, sides), seed).fight(battles).wins };
}
