import Papa from 'papaparse';
import { ok, type Result, refuse } from '../../core/result';
import { type Column, columnOf, headingOf, type Row } from './columns';
import { unguarded } from './guard';

export interface Line {
  /** As the spreadsheet numbers it. */
  readonly number: number;
  readonly row: Row;
  readonly fault?: string;
}

export interface Table {
  readonly title?: string;
  readonly delimiter: string;
  readonly columns: readonly (Column | undefined)[];
  readonly lines: readonly Line[];
  /** The columns and rows that hold no part of a unit. */
  readonly passedOver: readonly string[];
}

const DELIMITERS = ['\t', ',', ';', '|'];
const ROWS_ABOVE = 30;

const known = (cells: readonly string[]) => new Set(cells.slice(0, 100).flatMap((cell) => columnOf(cell) ?? [])).size;
const filled = (cells: readonly string[]) => cells.filter((cell) => /[^\s:=-]/.test(cell));

/** A title or blank rows may stand above the headings, so the delimiter is the one that finds the most of them. */
function findHeadings(text: string) {
  const tries = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: ROWS_ABOVE }).data.map((cells, at) => ({
      delimiter,
      at,
      found: known(cells),
    })),
  );
  return tries.filter(({ found }) => found >= 2).sort((a, b) => b.found - a.found)[0];
}

function lineOf(cells: readonly string[], columns: Table['columns'], number: number): Line {
  const entries = columns.flatMap((column, at) => {
    const cell = unguarded(cells[at]?.trim() ?? '');
    return column && cell ? [[column, cell]] : [];
  });
  const spills = filled(cells.slice(columns.length)).length > 0;
  const fault = spills
    ? 'It has more cells than there are headings. Put quotes round any cell with a comma.'
    : undefined;
  return { number, row: Object.fromEntries(entries), fault };
}

/** The rows under a table's headings. */
export function readTable(pasted: string): Result<Table> {
  const text = pasted.replace(/\r\n?/g, '\n');
  const head = findHeadings(text);
  if (!head) return refuse('No row of headings found. Start with one such as: Name, Count, AC, HD, Damage, Morale.');
  const { delimiter } = head;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors[0]) return refuse(`Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed properly.`);

  const headings = data[head.at] ?? [];
  const columns = headings.map(columnOf);
  const twice = columns.find((column, at) => column && columns.indexOf(column) < at);
  if (twice) {
    const both = headings
      .filter((_, at) => columns[at] === twice)
      .slice(0, 2)
      .join('” and “');
    return refuse(`The columns “${both}” both give ${headingOf(twice)}. Rename or remove one.`);
  }

  const passedOver = filled(headings.filter((_, at) => !columns[at])).map((heading) => `column “${heading.trim()}”`);
  const lines: Line[] = [];
  for (const [at, cells] of data.entries()) {
    const [first, ...others] = filled(cells);
    if (at <= head.at || !first || cells.join() === headings.join()) continue;
    const line = lineOf(cells, columns, at + 1);
    const { ac, ascendingAc, descendingAc, damage } = line.row;
    const isTotal =
      /^\s*(?:grand |sub-?)?(?:totals?|sum)\b:?\s*$/i.test(first) ||
      (/\btotal/i.test(first) && !(ac ?? ascendingAc ?? descendingAc ?? damage));
    if (isTotal || (others.length === 0 && !/[\t,;].*[\t,;].*[\t,;]/.test(first.slice(0, 200))))
      passedOver.push(`row ${at + 1} (“${first.trim().slice(0, 40)}”)`);
    else lines.push(line);
  }
  const title = data
    .slice(0, head.at)
    .flatMap(filled)
    .find((cell) => !/^sep=/.test(cell))
    ?.trim()
    .slice(0, 80);
  return ok({ title, delimiter, columns, lines, passedOver });
}
