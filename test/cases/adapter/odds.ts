import { type Distribution, diceDistribution } from '../../../src/core/dice/distribution';
import { readDice } from '../../../src/core/dice/notation';

const pairs = ({ values, chances }: Distribution) => values.map((value, i) => [value, chances[i]]);

export function diceOdds(text: string) {
  const read = readDice(text);
  return read.ok ? pairs(diceDistribution(read.value)) : undefined;
}
