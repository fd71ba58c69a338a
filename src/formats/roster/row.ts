import { limits } from '../../core/limits';
import { ok, type Result, refuse } from '../../core/result';
import { type Creature, edges, elements, type Routine, tags } from '../../core/rules/creature';
import type { Saves } from '../../core/rules/saves';
import { otherStyle } from '../../core/rules/to-hit';
import { type AcSign, ascendingAc, readAc } from '../stat-block/armour';
import { ANY_WEAPON } from '../stat-block/blows';
import { readMorale } from '../stat-block/morale';
import { firstNumber, stated, within } from '../stat-block/numbers';
import { readBonuses, readSaves } from '../stat-block/saves';
import { plainSigns } from '../stat-block/tidy';
import { readMove, readSize } from '../stat-block/traits';
import { amountIn, type DecimalMark, damageIn, hitDiceIn, wageIn, wholeIn, wordsIn } from './cells';
import { type Column, headingOf, type Row } from './columns';
import { readSpells } from './spells';
import { short } from './table';

/** What the whole table says about how to read a cell. */
export interface Habits {
  readonly acSign?: AcSign;
  readonly decimalMark?: DecimalMark;
}

export interface ReadRow {
  readonly creature: Creature;
  readonly count: number;
  readonly remarks: readonly string[];
}

const LONGEST_CELL = 500;
const BLANK = /^(?:-+|n\/?a|none|null|\?)$/i;
const DATE = /^\d+[-/. ][a-z]{3}|^[a-z]{3}[-/. ]\d|^\d+[-/.]\d+[-/.]\d{2}/i;
const DATE_ADVICE = 'The spreadsheet seems to have made a date of it: format the column as text and type it again.';

const savesIn = (cell: string): Saves | undefined =>
  /^(?:bonuses|(?:str|dex|con|int|wis|cha)\b)/i.test(cell)
    ? { kind: 'bonuses', bonuses: readBonuses(cell) }
    : readSaves(cell);

function traitsIn(cell: string): Partial<Routine> | undefined {
  const bonus = /^bonus ([-+]\d+)(?:, |$)/.exec(cell);
  const rest = cell.slice(bonus?.[0].length);
  const words = rest ? wordsIn(rest, [...edges, 'reach']) : [];
  const edge = edges.find((one) => words?.includes(one));
  return words && stated({ bonus: firstNumber(bonus?.[1]), edge, reach: words.includes('reach') || undefined });
}

/** A creature from one row, or every fault that the row has. */
export function readRow(row: Row, { acSign, decimalMark }: Habits): Result<ReadRow> {
  const faults: string[] = [];
  const remarks: string[] = [];
  function cell<T>(column: Column, read: (text: string) => T | undefined, wanted: string): T | undefined {
    const raw = row[column] ?? '';
    const text = plainSigns(raw).replace(/\s+/g, ' ').trim();
    if (!text || (BLANK.test(text) && column !== 'damage')) return undefined;
    const value = text.length > LONGEST_CELL && column !== 'spells' ? undefined : read(text);
    if (value === undefined)
      faults.push(`${headingOf(column)} “${short(raw)}” is not ${wanted}.${DATE.test(text) ? ` ${DATE_ADVICE}` : ''}`);
    return value;
  }
  const number = (column: Column, low: number, high: number) =>
    cell(
      column,
      (text) => within(wholeIn(text.replace(/(?<=\d) ?\[.*\]$/, '')), low, high),
      `a whole number from ${low} to ${high.toLocaleString('en')}`,
    );
  const routine = (damage: readonly string[], name: string | undefined, traits: Column): Routine =>
    stated({ damage, name, ...cell(traits, traitsIn, 'a list such as “bonus +2, silver, reach”') });
  const acIn = (text: string) => {
    const read = /^\S+ ?[([]/.test(text) ? readAc(text, () => acSign) : readAc(`${wholeIn(text)}`, () => acSign);
    return read && ascendingAc(read);
  };

  const descending = number('descendingAc', -80, 39);
  const ac =
    number('ascendingAc', -20, 99) ??
    (descending === undefined ? cell('ac', acIn, 'an armour class') : otherStyle(descending));
  const dice = cell('hitDice', hitDiceIn, 'Hit Dice such as 2, 3+1 or 1/2');
  const hp = cell(
    'hp',
    (text) => within(amountIn(text.replace(/ ?(?:hp|each)$/i, ''), decimalMark), 1, 1e6),
    'a number of hit points, 1 or more',
  );
  const thac0 = number('thac0', -80, 40);
  const countsAttacks = row.damage && !row.attacks?.startsWith('+');
  const attacks = countsAttacks ? plainSigns(row.attacks ?? '').slice(0, LONGEST_CELL) : '';
  const damage = cell(
    row.damage || /^\+?\d*$/.test(row.attacks ?? '') ? 'damage' : 'attacks',
    (text) => damageIn(text, attacks),
    'dice such as 1d8 or 1d4/1d4/2d6',
  );
  const missile = cell('missile', damageIn, 'dice such as 1d6');
  const morale = cell(
    'morale',
    (text) => (/^\d+[.,]\d*[1-9]/.test(text) || DATE.test(text) ? undefined : readMorale(text, false)),
    'a score from 2 to 12',
  );
  const marks = cell(
    'tags',
    (text) => wordsIn(text, [...tags, 'character']),
    `a list of: ${tags.join(', ')}, character`,
  );
  const tagged = tags.includes.bind(tags) as (word: string) => boolean;
  const ownTags = marks?.filter((word): word is (typeof tags)[number] => tagged(word));

  const figures = stated({
    hitDice: dice?.hitDice,
    hp: hp ?? dice?.hp,
    attackBonus:
      thac0 === undefined ? number(row.attacks?.startsWith('+') ? 'attacks' : 'bonus', -21, 99) : otherStyle(thac0),
    melee: routine(damage ?? [ANY_WEAPON], row.weapon, 'weaponTraits'),
    missile: missile && routine(missile, row.missileWeapon, 'missileTraits'),
    saves: cell('saves', savesIn, 'saves such as F2, 14 or D12 W13 P14 B15 S16'),
    morale: morale?.score,
    move: cell('move', (text) => readMove(text, !text.includes('"')), 'a move in feet'),
    size: cell('size', readSize, 'small, medium, large, huge or gargantuan'),
    wage: cell('wage', (text) => wageIn(text, decimalMark), 'a plain sum of gold pieces, such as 0.5 or 1200'),
    tags: ownTags?.length ? ownTags : undefined,
    immune: cell('immune', (text) => wordsIn(text, elements), `a list of: ${elements.join(', ')}`),
    character: marks?.includes('character') || undefined,
    charisma: number('charisma', -12, 12),
    spells: cell(
      'spells',
      () => readSpells(row.spells ?? '', Math.ceil(dice?.hitDice?.dice ?? 1)),
      'a list such as “sleep; fireball, level 5, uses 2”',
    ),
  });
  const count = number('count', 1, limits.figures);
  const name = row.creature ?? row.name;

  if (!name) faults.push('It has no name.');
  if (faults.length === 0 && ac === undefined) faults.push('It has no AC.');
  if (faults.length === 0 && !dice && !hp) faults.push('It has neither HD nor HP.');
  if (!name || ac === undefined || faults.length > 0) return refuse(faults.join(' '));
  if (!count && !row.role) remarks.push('No count: taken as 1.');
  if (!damage || /weapon$/i.test(row.damage ?? '')) remarks.push(`No dice for damage: taken as ${ANY_WEAPON}.`);
  if (morale?.converted) remarks.push(`AD&D morale ${row.morale} is converted to ${morale.score}.`);
  return ok({ creature: { name, ac, ...figures }, count: count ?? 1, remarks });
}
