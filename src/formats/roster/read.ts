import { limits } from '../../core/limits';
import { ok, type Result, refuse } from '../../core/result';
import type { Recruits } from '../../core/rules/army';
import type { AcStyle } from '../../core/rules/to-hit';
import { type AcSign, styleByNumber } from '../stat-block/armour';
import { isTooLong, TOO_LONG } from '../stat-block/blocks';
import { firstNumber, stated } from '../stat-block/numbers';
import { plainSigns } from '../stat-block/tidy';
import { decimalMarkIn, wholeIn } from './cells';
import type { Column } from './columns';
import { readRow } from './row';
import { readTable, short, type Table } from './table';

export interface Roster {
  readonly title?: string;
  readonly units: readonly Recruits[];
  /** One message for each bad row, naming it. */
  readonly faults: readonly string[];
  /** What was defaulted, converted or passed over. */
  readonly remarks: readonly string[];
  /** How a plain AC column was taken. */
  readonly acSign?: AcSign;
}

const NOT_UTF8 =
  'This file is not UTF-8 text. In your spreadsheet, save or download it as “CSV UTF-8”, and choose that file.';

export function textOf(bytes: Uint8Array): Result<string> {
  if (bytes.length > limits.pasteBytes) return refuse(TOO_LONG);
  try {
    return bytes.includes(0) ? refuse(NOT_UTF8) : ok(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return refuse(NOT_UTF8);
  }
}

/** One column has one style, so a single AC above 10 speaks for the rest. */
function acSignOf({ columns, lines }: Table): AcSign {
  const printed = lines.flatMap(({ row }) => firstNumber(plainSigns(row.ac ?? '')) ?? []);
  if (columns.includes('thac0') && !printed.every((ac) => ac > 11))
    return { style: 'descending', reason: 'there is a THAC0 column' };
  if (columns.includes('bonus') || lines.some(({ row }) => row.attacks?.startsWith('+')))
    return { style: 'ascending', reason: 'there is an attack bonus column' };
  const { style } = styleByNumber(Math.max(0, ...printed));
  return { style, reason: style === 'ascending' ? 'it goes above 10' : 'it never goes above 10' };
}

/** A "Size" column of numbers is the head count. */
function withSizeAsCount(table: Table): Table {
  const counts = !table.columns.includes('count') && table.lines.every(({ row }) => wholeIn(row.size ?? ''));
  const lines = table.lines.map(({ row: { size, ...row }, ...line }) => ({ ...line, row: { ...row, count: size } }));
  return counts ? { ...table, lines } : table;
}

function lacking({ columns, lines }: Table): string | undefined {
  const has = (...any: Column[]) => any.some((column) => columns.includes(column));
  if (!has('name', 'creature')) return 'No column is headed Name.';
  if (!has('ac', 'ascendingAc', 'descendingAc')) return 'No column is headed AC.';
  if (!has('hitDice', 'hp')) return 'No column is headed HD or HP.';
  if (lines.filter(({ row }) => !row.role).length > limits.units)
    return 'That is more than 1,000 units. Bring them in a part at a time.';
  return lines.length === 0 ? 'There are no units under the headings.' : undefined;
}

/** CSV or pasted cells. A row marked "mount" or "leader" belongs to the unit above it. */
export function readRoster(text: string, acStyle?: AcStyle): Result<Roster> {
  const read = isTooLong(text) ? refuse(TOO_LONG) : readTable(text);
  if (!read.ok) return read;
  const lack = lacking(read.value);
  if (lack) return refuse(lack);
  const table = withSizeAsCount(read.value);
  const acSign = acStyle ? { style: acStyle, reason: 'you chose it' } : acSignOf(table);
  const decimalMark =
    decimalMarkIn(table.lines.flatMap(({ row }) => [row.wage ?? '', row.hp ?? '', row.hitDice ?? ''])) ??
    (table.delimiter === ',' ? '.' : undefined);

  const units: Recruits[] = [];
  const faults: string[] = [];
  const remarks =
    table.passedOver.length > 0
      ? [`Passed over: ${table.passedOver.slice(0, 20).join(', ')}${table.passedOver.length > 20 ? ' and more' : ''}.`]
      : [];
  let above: Recruits | undefined;
  for (const { number, row, fault } of table.lines) {
    const name = row.name ?? row.creature;
    const where = `Row ${number}${name ? ` (${short(name)})` : ''}:`;
    const role = /^(?:mount|leader)$/.exec(row.role?.toLowerCase() ?? '')?.[0];
    const result = fault ? refuse(fault) : readRow(row, { acSign, decimalMark });
    if (!role) above = undefined;
    if (!result.ok) {
      faults.push(`${where} ${result.error}`);
      continue;
    }
    const { creature, count } = result.value;
    for (const remark of result.value.remarks) remarks.push(`${where} ${remark}`);
    if (!role) above = stated({ name: name ?? creature.name, count, creature, notes: row.notes });
    else if (!above || (role === 'mount' ? above.mount : above.leaders?.length === limits.units)) {
      faults.push(`${where} The row above is no unit that can take a ${role}.`);
      continue;
    } else {
      units.pop();
      above =
        role === 'mount' ? { ...above, mount: creature } : { ...above, leaders: [...(above.leaders ?? []), creature] };
    }
    units.push(above);
  }
  return ok({ title: table.title, units, faults, remarks, acSign: table.columns.includes('ac') ? acSign : undefined });
}
