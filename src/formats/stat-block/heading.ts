import { splitOutside } from './brackets';
import { labelsIn } from './labels';
import { NUMBER_WORD, numberOf, stated } from './numbers';

/** What stands before a block's figures. */
export interface Heading {
  readonly name?: string;
  readonly count?: number;
  /** The 100 of "950 orcs in units of 100". */
  readonly unitSize?: number;
  /** It is only mentioned in a sentence, as the leader of another block's creatures often is. */
  readonly aside?: boolean;
}

/** 5e's "Medium or Small Humanoid (goblinoid), Neutral Evil". */
export const SIZE_AND_TYPE =
  /\b(tiny|small|medium|large|huge|gargantuan),?(?: or \w+)?,? (?:swarm of \w+ )?(aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosit|ooze|plant|undead)(?:y|ies|s)?\b(?=\s?[,(]| (?:any|un|law|neu|cha|typ)|$)/im;

/** Lines that sites and books put between a name and its figures. */
const FURNITURE =
  /^(?:from |jump to|source|page \d|\[?edit|(?:contents|home|stat(?:s|istics| block)|(?:combat|game) stat\w+|description|(?:bonus |legendary |re)?actions|traits|combat|attribute|stat\b|field|legacy|monsters?|str\b)(?:\t.*)?$)/i;
const COUNT = `\\d{1,3}(?:,\\d{3})+|\\d+|${NUMBER_WORD}`;
const COUNTED = new RegExp(
  `(?:^|\\s)(${COUNT})(?: ?x)? (?!(?:hd|hp|hit|feet|ft|gp|level)\\b)(?=\\p{L}|\\d+(?:st|nd|rd|th))`,
  'giu',
);
const UNITS = /,? ?\(?\bin (?:units|groups|companies|bands) of (\d[\d,]*)\)?/i;
const SMALL_WORDS = /\b(?:of|the|and|or|in|an?|de|von|at|with|on)\b|\(.*\)|\S+-\S+/g;

const startsWithLabel = (line: string): boolean => {
  const [first] = labelsIn(line.slice(0, 48));
  return first?.start === 0;
};

const couldBeName = (line: string): boolean =>
  line.length < 70 &&
  /\p{L}{2}/u.test(line) &&
  !/[.!?,;]$|: ?\S|\t/.test(line) &&
  !FURNITURE.test(line.replace(/^#+ /, '')) &&
  !startsWithLabel(line);

/** A heading, or a short line with a capital to every word. */
export const isTitle = (line: string): boolean =>
  couldBeName(line) &&
  (line.startsWith('#') ||
    (/^[\p{Lu}\d]/u.test(line) &&
      !/(?:^| )\p{Ll}{2}|\d['"]|^[\d+-]+d\d/u.test(
        line
          .replace(UNITS, '')
          .replace(SMALL_WORDS, '')
          .replace(/^[\d,]+ \S+(?: \S+)?$/, ''),
      )));

/** Takes the count out of "Orcs (40)", "Orcs x40", "40 orcs" and "here are nine orcs". */
export function nameAndCount(phrase: string): Heading {
  const unitSize = UNITS.exec(phrase)?.[1];
  let name = phrase
    .replace(UNITS, '')
    .replace(/^#+ |^\d+[a-z]?[.)] |\[edit.*\]| - \w+ SRD$|\*/g, '')
    .replace(/[-\s:;,.]+$/, '');
  const after = /(?: ?[([]x?(\d[\d,]*)x?[)\]]| x ?(\d[\d,]*)|: (\d[\d,]*)| \(\d+[-d]\d+[^()]{0,9}\))$/.exec(name);
  const before = [...name.matchAll(COUNTED)].at(-1);
  let count = after?.[1] ?? after?.[2] ?? after?.[3];
  if (after) name = name.slice(0, after.index);
  else if (before && (before.index === 0 ? true : /^\p{Ll}|^\d/u.test(before[1] ?? ''))) {
    count = before[1];
    name = name.slice(before.index + before[0].length);
  }
  const aside = !count && /\b(?:led by|has|have|is|with|as)(?: an?| the|$)/.test(name);
  if (/ (?:is|are|by|has|have|with|stands?|lives?|lurks?|holds?|contains?) /.test(`${name} `)) {
    name = name
      .replace(/(?: (?:who|that|which|each))? (?:has|have|with|is|are)(?: an?)?$/, '')
      .replace(/^.*\b(?:an?|the|The|are|is|by) /, '');
  }
  name = name
    .replace(/^(?:an?|and|against|vs\.?|\d+(?:d|-)\d+) /, '')
    .replace(/^[-\s,;:"]+|[-\s:,"]+$/g, '')
    .slice(0, 80)
    .trim();
  return stated({
    name: /\p{L}/u.test(name) ? name : undefined,
    count: count ? numberOf(count) : undefined,
    unitSize: unitSize ? numberOf(unitSize) : undefined,
    aside: aside || undefined,
  });
}

/** The words that lead into a one-line block, which may have wrapped from the line above. */
function leadIn(lines: readonly string[], opensPaste: boolean): string {
  const [above = '', last = ''] = ['', ...lines].slice(-2);
  const own = last.replace(/[-\s([{<:,.]+$/, '');
  const wrapped =
    /[a-z\d,]$/.test(above) &&
    (own
      ? /^\p{Ll}/u.test(own) &&
        /\b(?:\d+|an?|the|by|\p{Ll}+ \d+ \p{Ll}+)$/u.test(above) &&
        / .* /.test(above) &&
        !/\d[,;] /.test(above)
      : last.includes('('));
  const text = (wrapped ? `${above} ${own}` : own).slice(-200);
  // After another block on the same line, only what follows its closing bracket or its last figure is new.
  const fresh = lines.length === 1 && !opensPaste ? text.replace(/^[^()]*\)|^[^.;]*[.;]/, '') : text;
  const sentences = splitOutside(fresh, /(?<!\b(?:St|Mr|Lt|Sgt|Capt|vs))[.!?] |\t|; /g).filter(Boolean);
  const named =
    sentences.length > 1 &&
    !last.endsWith('(') &&
    sentences.find((sentence) => isTitle(sentence) && !/^\d+\w?$/.test(sentence));
  return (named || sentences.at(-1) || '').replace(/^(?:name|monster|creature): /i, '');
}

/** Reads the text that leads up to a block's first label. `at` is where in it the block begins. */
export function headingBefore(text: string, opensPaste: boolean): { heading: Heading; at: number } {
  const type = [...text.matchAll(new RegExp(SIZE_AND_TYPE, 'gim'))].findLast(
    ({ index }) => index > text.length - 300 && index > 0,
  );
  const typed = type && !/^[^\n]*[a-z]\.\s+[A-Z][a-z]+ [a-z]/.test(text.slice(type.index));
  const before = typed ? text.slice(0, type.index) : text;
  const lines = before.split('\n');
  const inline = nameAndCount(leadIn(lines, opensPaste));
  if (inline.name && !FURNITURE.test(inline.name) && !startsWithLabel(`${lines.at(-1)}`.trim())) {
    return { heading: inline, at: Math.max(0, before.lastIndexOf(inline.name.split(' ')[0] ?? '')) };
  }

  const above = lines
    .slice(opensPaste ? 0 : 1, -1)
    .map((line) => line.replace(/^(?:name|title|monster)[:\t]\s?|:$|\t(?:CR .*)$/gi, ''));
  const written = above.filter(Boolean);
  const opensParagraph = (line: string, at: number) =>
    couldBeName(line) && !above[at - 1] && line.split(' ').length < 8;
  const near = written.at(-1) ?? '';
  const title =
    written.slice(-4).findLast((line) => line.startsWith('#') && isTitle(line)) ??
    (opensParagraph(near, above.lastIndexOf(near)) && !written.slice(-3, -1).some(isTitle) ? near : undefined) ??
    above.findLast(isTitle) ??
    above.findLast(opensParagraph) ??
    (couldBeName(near) ? near : undefined) ??
    /^[^.:]{2,40}(?=[.:]| - )/.exec(written.length === 1 ? near : '')?.[0];
  const heading = { ...inline, name: undefined, ...nameAndCount(title ?? '') };
  return { heading: stated(heading), at: title ? before.lastIndexOf(title) : before.length };
}
