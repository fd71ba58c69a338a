import type { Block } from './blocks';
import type { Dialect } from './dialect';
import { readHitDice, readHitPoints } from './hit-dice';

/** "HD 2 (9hp)" and "AC 7, 4 hp". */
const HP_BESIDE = /(?:\(|[,;] ?)(\d+)(?: ?\/ ?\d+| to \d+)* ?(?:hp|hit points?)(?! per)/i;
/** Generators list the rolls after the block: "HP: 2, 6, 4." */
const HP_APART = /(?:\bhp|hit points): ?(\d[\d, ]*)[.\]]/i;

/** A block's Hit Dice and hit points. `listed` is how many creatures have hit points of their own. */
export function readHealth({ fields, text, hasColumns }: Block, dialect: Dialect) {
  const rolled = /(?:^|\()(\d+d\d[^)]*)/.exec(fields.hp ?? '')?.[1];
  const dice = readHitDice(fields.hitDice ?? rolled ?? fields.level ?? '');
  const beside = HP_BESIDE.exec(`${dice?.rest}, ${fields.ac}`) ?? (dialect === '5e' ? null : HP_APART.exec(text));
  const listed = readHitPoints(fields.hp ?? beside?.[1] ?? '');
  const mean = Math.floor(listed.reduce((sum, hp) => sum + hp, 0) / listed.length);
  const differ = new Set(listed).size > 1;
  const remarks: string[] = [];
  if (dice?.varies || hasColumns) remarks.push(`Hit Dice are “${fields.hitDice}”: the first is used.`);
  if (differ) remarks.push(`Hit points differ: each has the average, ${mean}.`);
  return { hitDice: dice?.hitDice, hp: differ ? mean : (listed[0] ?? dice?.hp), listed: listed.length, remarks };
}
