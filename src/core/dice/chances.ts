import { average, type Distribution } from './distribution';

export const chanceThat = (odds: Distribution, holds: (value: number) => boolean): number =>
  average(odds, (value) => Number(holds(value)));

/** The least value that so large a share of rolls do not pass. */
export function quantile({ values, chances }: Distribution, share: number): number {
  let below = 0;
  const at = chances.findIndex((chance) => {
    below += chance;
    return below >= share - 1e-12;
  });
  return values.at(at) ?? 0;
}

/** What "usually" means: at least four rolls in five fall within it. */
export const usualRange = (odds: Distribution): [low: number, high: number] => [
  quantile(odds, 0.1),
  quantile(odds, 0.9),
];
