import { fieldNamed } from './labels';

const cellsOf = (line: string): string[] => line.split('\t');

/** The headings of a table that has a creature in each row. Plain text may part them by spaces alone. */
function headingsOf(line: string): string[] | undefined {
  const cells = line.includes('\t') ? cellsOf(line) : line.split(' ');
  if (cells.length < 3 || cells.length > 40 || cells.some((cell) => /^[-+(]?\d/.test(cell))) return undefined;
  const fields = cells.map(fieldNamed);
  return fields.includes('ac') && (fields.includes('hitDice') || fields.includes('hp')) ? cells : undefined;
}

function rowAsBlock(headings: readonly string[], line: string): string | undefined {
  const spaced = !line.includes('\t');
  const cells = spaced ? line.split(/ (?![([])/) : cellsOf(line);
  if (cells.length < (spaced ? headings.length : 3) || !/\d/.test(line)) return undefined;
  const named = (fieldNamed(headings[0] ?? '') ?? 'name') === 'name';
  const spare = Math.max(0, cells.length - headings.length);
  const name = cells.splice(0, spare + Number(named)).join(' ');
  const lines = headings.slice(Number(named)).map((heading, at) => {
    const label = /^(?:no\.?|number|#)$/i.test(heading) ? 'Count' : heading;
    return `${label}: ${cells[at] ?? ''}`;
  });
  return [...(name ? ['', `# ${name}`] : []), ...lines].join('\n');
}

function withRowsAsBlocks(lines: readonly string[]): string[] {
  let headings: string[] | undefined;
  return lines.flatMap((line) => {
    const block = headings && line ? rowAsBlock(headings, line) : undefined;
    if (block) return block.split('\n');
    if (line) headings = headingsOf(line);
    return headings ? [] : line;
  });
}

const MOST_VARIANTS = 12;

const isLabelRow = (line: string): boolean => {
  const [label = '', ...values] = cellsOf(line);
  const labelled = (cell: string) => fieldNamed(cell) !== undefined && cell.length > 1;
  return (
    values.length > 0 &&
    (labelled(label) || label.endsWith(':')) &&
    !values.some((cell) => (cell.includes(':') && fieldNamed(cell.split(':')[0] ?? '')) || labelled(cell))
  );
};

/** A table with a creature in each column, as Basic Fantasy prints its variants. A lone value spans them all. */
function columnsAsBlocks(rows: readonly string[][], above: string[]): string[] {
  const widthOf = (field: string) => rows.find(([label = '']) => fieldNamed(label) === field)?.length ?? 0;
  const variants = Math.max(widthOf('ac'), widthOf('hitDice')) - 1;
  if (variants < 2 || variants > MOST_VARIANTS || !widthOf('ac')) return rows.map((row) => row.join('\t'));

  while (above.at(-1) === '') above.pop();
  const names = above.at(-1)?.includes('\t') ? cellsOf(above.pop() ?? '').slice(-variants) : [];
  const title =
    above
      .slice(-3)
      .findLast((line) => line && line.length < 40)
      ?.replace(/^#+ /, '') ?? '';
  const kind = title.replace(/s?\*?(?:,.*| \(.*| and .*)?$/, '');
  return Array.from({ length: variants }, (_, at) => {
    const name = names[at] ?? `variant ${at + 1}`;
    const whole = !kind || name.toLowerCase().includes(kind.toLowerCase());
    const values = rows.map(([label, ...cells]) => `${label}\t${cells[at] ?? cells.at(-1)}`);
    return ['', `# ${whole ? name : `${title.replace('*', '')}, ${name}`}`, ...values];
  }).flat();
}

/** Rewrites each table of several creatures as one block after another. */
export function untabled(text: string): string {
  const lines: string[] = [];
  let rows: string[][] = [];
  for (const line of [...withRowsAsBlocks(text.split('\n')), '.']) {
    if (isLabelRow(line)) rows.push(cellsOf(line));
    else if (line || rows.length === 0) {
      for (const written of columnsAsBlocks(rows, lines)) lines.push(written);
      lines.push(line);
      rows = [];
    }
  }
  return lines.slice(0, -1).join('\n');
}
