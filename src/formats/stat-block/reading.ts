import { limits } from '../../core/limits';
import type { Creature, Routine } from '../../core/rules/creature';
import { type AcStyle, otherStyle } from '../../core/rules/to-hit';
import { type AcReading, ascendingAc, readAc } from './armour';
import { readAttacks } from './attacks';
import type { Block } from './blocks';
import { acSign, type Dialect, dialectOf } from './dialect';
import { readHitDice, readHitPoints } from './hit-dice';
import { readMorale } from './morale';
import { LONGEST_NAME } from './name';
import { firstNumber, numberOf, stated, within } from './numbers';
import { readAbilitySaves, readSaves } from './saves';
import { plainSigns } from './tidy';
import { readMove, readTraits } from './traits';

/** What no creature can do without. */
export const essentials = ['name', 'ac', 'hitDice', 'damage'] as const;
export type Essential = (typeof essentials)[number];

/** What the referee has typed or flipped in the preview. It outranks the block. */
export type Answers = { readonly [field in Essential]?: string } & { readonly acStyle?: AcStyle };

export interface Reading {
  /** All that was read: a whole creature once nothing is missing. */
  readonly found: Partial<Creature>;
  readonly missing: readonly Essential[];
  readonly count?: number;
  readonly ac?: AcReading;
  readonly shootsFirst?: boolean;
  /** What was converted, or chosen from several. */
  readonly remarks: readonly string[];
}

function readHealth(block: Block, dialect: Dialect) {
  const { fields, text } = block;
  const rolled = dialect === '5e' ? /\((\d+d[^)]+)\)/.exec(fields.hp ?? '')?.[1] : undefined;
  const dice = readHitDice(
    fields.hitDice ?? rolled ?? (/^\d+d\d/.test(fields.hp ?? '') ? fields.hp : fields.level) ?? '',
  );
  const beside = /(?:\(|[,;] ?)(\d+)(?: ?\/ ?\d+| to \d+)* ?(?:hp|hit points?)(?! per)/i.exec(
    `${dice?.rest}, ${fields.ac}`,
  )?.[1];
  const apart = /(?:\bhp|hit points): ?(\d[\d, ]*)[.\]]/i.exec(text)?.[1];
  const listed = readHitPoints(fields.hp ?? beside ?? (dialect === '5e' ? '' : apart) ?? '');
  const mean = Math.floor(listed.reduce((sum, hp) => sum + hp, 0) / listed.length);
  const differ = new Set(listed).size > 1;
  const remarks = [
    (dice?.varies || block.hasColumns) && `Hit Dice are “${fields.hitDice}”: the first is used.`,
    differ && `Hit points differ: each has the average, ${mean}.`,
  ];
  return { hitDice: dice?.hitDice, hp: differ ? mean : (listed[0] ?? dice?.hp), listed: listed.length, remarks };
}

/** From a THAC0, a bonus, or the bracket that Basic Fantasy puts after Hit Dice. */
function readBonus({ fields }: Block): number | undefined {
  const thac0 = firstNumber(/^[^[]*/.exec(fields.thac0 ?? '')?.[0]);
  const bonus =
    thac0 === undefined
      ? (fields.bonus ??
        /\((?:AB )?(\+\d+)\)/.exec(fields.hitDice ?? '')?.[1] ??
        /^\+\d+/.exec(fields.attacks ?? '')?.[0])
      : undefined;
  return within(thac0 === undefined ? firstNumber(bonus) : otherStyle(thac0), -10, 40);
}

function savesOf({ fields, text }: Block, dialect: Dialect) {
  if (dialect === '5e') return readAbilitySaves(text);
  const unlabelled = /(?:^|[ ,])([FCMTEDH]\d\d?|MU\d\d?|NM)\b/.exec(
    [fields.ac, fields.hitDice, fields.damage, fields.move].join(' '),
  );
  return readSaves(fields.saves ?? unlabelled?.[1] ?? '');
}

function answered(block: Block, { name, ac, hitDice, damage }: Answers): Block {
  const typed = (text?: string) => (text?.trim() ? plainSigns(text).trim().slice(0, 200) : undefined);
  const fields = { ...block.fields, ...stated({ ac: typed(ac), hitDice: typed(hitDice), damage: typed(damage) }) };
  return {
    ...block,
    name: name?.trim() || block.fields.name?.replace(/".*/, '').slice(0, LONGEST_NAME) || block.name,
    fields,
  };
}

const withoutBonus = (routine: Routine | undefined, usual?: number) =>
  routine && stated({ ...routine, bonus: routine.bonus === usual ? undefined : within(routine.bonus, -10, 40) });

/** Reads the values of one block. */
export function readBlock(pasted: Block, answers: Answers = {}): Reading {
  const block = answered(pasted, answers);
  const { name, fields, text } = block;
  const dialect = dialectOf(pasted);
  const printedAc = readAc(fields.ascendingAc ?? fields.ac ?? '', (printed) => acSign(block, dialect, printed));
  const { acStyle = printedAc?.style } = answers;
  const ac =
    printedAc && acStyle && acStyle !== printedAc.style
      ? { ...printedAc, style: acStyle, reason: 'you chose it' }
      : printedAc;
  const { hitDice, hp, listed, remarks } = readHealth(block, dialect);
  const { melee, missile, shootsFirst, remark } = readAttacks(block, answers.damage ? 'B/X' : dialect);
  const attackBonus = readBonus(block) ?? within(melee?.bonus ?? missile?.bonus, -10, 40);
  const morale =
    dialect === '5e' && !/^\d/.test(fields.morale ?? '')
      ? undefined
      : readMorale(fields.morale ?? '', dialect === 'AD&D');
  const saves = savesOf(block, dialect);
  const byRound =
    dialect === '5e' ||
    (ac?.style === 'ascending' &&
      ac.printed > 10 &&
      /^[^\d]*\d+ ?['f]/.test(fields.move ?? '') &&
      !fields.ac?.includes('['));

  const found = stated({
    name,
    ac: ac && ascendingAc(ac),
    hitDice,
    hp,
    attackBonus,
    melee: withoutBonus(melee, attackBonus),
    missile: withoutBonus(missile, attackBonus),
    saves,
    morale: morale?.score,
    move: readMove(fields.move ?? '', byRound),
    wage: within(Number.parseFloat(fields.wage ?? ''), 0, limits.figures),
    ...readTraits(block, dialect),
  });
  const read = { name, ac, hitDice: hitDice ?? hp, damage: melee };
  const counted =
    /^\d[\d,]*(?![\d,]*[d-])/.exec(fields.count ?? '')?.[0] ?? /there (?:are|is) (\d+) in /i.exec(text)?.[1];
  return {
    found,
    missing: essentials.filter((field) => read[field] === undefined),
    count: block.count ?? (counted ? numberOf(counted) : listed > 1 ? listed : undefined),
    ac,
    shootsFirst,
    remarks: [
      ...remarks,
      remark,
      morale?.converted && `AD&D morale “${fields.morale}” is converted to ${morale.score} on the 2–12 scale.`,
      dialect !== '5e' && fields.morale && !morale && `Morale “${fields.morale}” is not a score from 2 to 12.`,
      dialect !== '5e' &&
        fields.saves &&
        !saves &&
        `Saves “${fields.saves}” were not understood: they follow from Hit Dice.`,
    ].filter((said) => typeof said === 'string' && said !== '') as string[],
  };
}

/** The creature, once nothing is missing. */
export function creatureOf({ found, missing }: Reading): Creature | undefined {
  const { name, ac, melee } = found;
  return missing.length === 0 && name && ac !== undefined && melee ? { ...found, name, ac, melee } : undefined;
}
