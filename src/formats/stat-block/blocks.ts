import { closesAt, masked } from './brackets';
import { type Cluster, clustersIn, has, isWhole, REACH } from './clusters';
import { type Heading, headingBefore } from './heading';
import type { Field, Fields, Label } from './labels';
import { untabled } from './tables';
import { tidy } from './tidy';

/** One creature's part of a paste, before any value is read. */
export interface Block extends Heading {
  readonly fields: Fields;
  /** From its name to the next block's: the figures, and the prose that goes with them. */
  readonly text: string;
}

const LONGEST_BLOCK = 12_000;

/** "2 HD, AC 7" as "HD 2, AC 7". */
const labelsFirst = (text: string): string =>
  text.replace(/(?<=^|[,;(:] ?)(\d{1,2}(?:[-+/]\d)?\*{0,3}) ?(?:HD|hit dice)(?=[,;] ?(?!\d+ ?HD)\S| AC)/gim, 'HD $1');

/** A value runs to the next label, or until its bracket, its sentence or its line ends. */
function valueIn(rest: string): string {
  const ends = [
    closesAt(rest),
    masked(rest).search(
      /\n\n|\t|(?<![,/+x&]|\bor|\band)\n(?:[\p{Lu}#<]|\d+[.)]? \p{Lu})|(?<!\b(?:ft|vs|pts?))\.(?:\s|$)/u,
    ),
  ].filter((end) => end >= 0);
  return rest
    .slice(0, Math.min(rest.length, ...ends))
    .replace(/\s+/g, ' ')
    .replace(/[ ,;]+$/, '');
}

function fieldsOf(text: string, labels: readonly Label[], stops: ReadonlyMap<Label, number>): Fields {
  const fields: { [field in Field]?: string } = {};
  for (const label of labels) {
    const end = Math.min(stops.get(label) ?? text.length, label.valueStart + REACH);
    fields[label.field] ??= valueIn(text.slice(label.valueStart, end));
  }
  return fields;
}

const FIGHTING: readonly Field[] = [
  'ac',
  'ascendingAc',
  'hitDice',
  'hp',
  'thac0',
  'attacks',
  'damage',
  'morale',
  'saves',
  'move',
];

/** Enough of a block to be shown, so that what it lacks can be asked for. */
const isBlock = (cluster: Cluster, least: number): boolean =>
  isWhole(cluster) ||
  (has(cluster, 'ac', 'ascendingAc', 'hitDice', 'hp') &&
    FIGHTING.filter((field) => has(cluster, field)).length >= least);

/** The clusters that are blocks, each with any lines of its own that a remark cut off from it. */
function gathered(clusters: readonly Cluster[], text: string, least: number): Cluster[] {
  const blocks: Cluster[] = [];
  for (const cluster of clusters) {
    const [first] = cluster;
    const open = blocks.at(-1);
    const distance = first.start - (open?.at(-1)?.valueStart ?? -Infinity);
    // 5e gives the AC and hit points of a web or a rope in the middle of an action.
    const isThing =
      open &&
      !has(cluster, 'hitDice', 'move', 'attacks', 'damage') &&
      /(?:destroyed|attacked|ends|has|with|object)\s\(?$/.test(text.slice(Math.max(0, first.start - 12), first.start));
    const named = /(?:^|\n)[^\n.]{2,40}[:(] ?$/.test(text.slice(Math.max(0, first.start - 44), first.start));
    const repeats = open && cluster.some(({ field }) => FIGHTING.includes(field) && has(open, field));
    const continues = open && first.leads && !repeats && distance < REACH;
    if (!continues && !isThing && isBlock(cluster, first.leads || named ? Math.min(2, least) : least))
      blocks.push([...cluster]);
    else if (open && first.leads && distance < REACH) open.push(...cluster.filter(({ field }) => !has(open, field)));
  }
  return blocks;
}

/** Finds every stat block in a paste. Each step looks only at nearby text, so time grows in line with its length. */
export function blocksIn(pasted: string): Block[] {
  const text = labelsFirst(untabled(tidy(pasted)));
  const clusters = clustersIn(text);
  const labels = clusters.flat();
  const stops = new Map(labels.map((label, at) => [label, labels[at + 1]?.start ?? text.length]));
  const sure = gathered(clusters, text, 3);
  const found = sure.length > 0 ? sure : gathered(clusters, text, 1);

  const headings = found.map(([first], at) => {
    const from = Math.max(
      found[at - 1]?.findLast(({ field }) => FIGHTING.includes(field))?.valueStart ?? 0,
      first.start - 2_000,
    );
    const { heading, at: offset } = headingBefore(text.slice(from, first.start), from === 0);
    return { heading, start: from + offset };
  });
  const blocks = found.map((cluster, at): Block => {
    const { heading, start = 0 } = headings[at] ?? {};
    const next = headings[at + 1]?.start ?? text.length;
    const last = cluster.at(-1) ?? cluster[0];
    stops.set(last, Math.min(stops.get(last) ?? next, Math.max(next, last.valueStart)));
    return {
      ...heading,
      fields: fieldsOf(text, cluster, stops),
      text: text.slice(start, Math.min(next, start + LONGEST_BLOCK)),
    };
  });
  return blocks.every(({ aside }) => aside)
    ? blocks.map((block) => ({ ...block, aside: false }))
    : blocks.toSorted((a, b) => Number(a.aside ?? false) - Number(b.aside ?? false));
}
