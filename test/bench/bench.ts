import { cpus } from 'node:os';
import { measureBytes } from './bytes';
import { measureCore } from './core';
import { measureFirstVisit } from './first-visit';
import { measureForecasts } from './forecast';
import { measureOdds } from './odds';
import { isMissed, type Row, tableOf } from './rows';
import { measureScreens } from './screens';
import { measureStarts } from './start';
import { measureTaps } from './taps';

const parts: Record<string, [title: string, measure: () => Row[] | Promise<Row[]>]> = {
  bytes: ['Bytes', measureBytes],
  visit: ['First visit', measureFirstVisit],
  taps: ['Taps in battle', measureTaps],
  start: ['Offline start', measureStarts],
  screens: ['Other screens', measureScreens],
  core: ['The core, in Node', measureCore],
  odds: ['Exact odds, in Node', measureOdds],
  forecast: ['Forecasts, in Node', measureForecasts],
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part called "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}.`);
let missed = 0;
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
  const [title, measure] = parts[name];
  const rows = await measure();
  missed += rows.filter(isMissed).length;
  console.log(`\n### ${title}\n\n${tableOf(rows)}`);
}
console.log(`\nTargets missed: ${missed}.`);
