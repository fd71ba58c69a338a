import type { Recruits } from '../core/rules/army';
import { capitalised } from '../core/words';
import { findLink } from '../formats/link';
import { readRoster } from '../formats/roster/read';
import { findBlocks, isTooLong, TOO_LONG } from '../formats/stat-block/blocks';
import { type Heading, nameAndCount } from '../formats/stat-block/name';
import { type Answers, creatureOf, type Reading, readBlock } from '../formats/stat-block/reading';
import { findCreatures, recruit } from './bestiary';
import { remembered } from './remembered';

/** What the referee has changed in the preview of one block. A `size` of null is one unit, whatever was pasted. */
export interface Edits extends Answers {
  readonly count?: number;
  readonly size?: number | null;
  readonly wanted?: boolean;
}

export const EMPTY_DRAFT: { text: string; edits: Record<string, Edits> } = { text: '', edits: {} };
export const pasteDraft = remembered('paste', EMPTY_DRAFT);

/** A text past the limit is not kept as a draft either. */
export const tooLong = (text: string): string | undefined => (isTooLong(text) ? TOO_LONG : undefined);

/** A creature found in a paste. */
export interface Candidate extends Heading {
  readonly asPasted: Reading;
  readonly company?: Pick<Recruits, 'mount' | 'notes'>;
  readonly reread?: (answers: Answers) => Reading;
}

export type Pasted =
  | { readonly kind: 'creatures'; readonly candidates: readonly Candidate[] }
  | { readonly kind: 'cells' }
  | { readonly kind: 'link'; readonly data: string }
  | { readonly kind: 'unread'; readonly error: string };

const MOST_LINES = 50;

/** Lines with no figures, such as "950 orcs in units of 100", are looked up in the bestiary. */
function fromBestiary(text: string): Pasted | undefined {
  const lines = text.split('\n').filter((line) => line.trim());
  if (lines.length > MOST_LINES || lines.some((line) => line.length > 80)) return undefined;
  const candidates = lines.map((line): Candidate | undefined => {
    const heading = nameAndCount(line.trim());
    const [listing] = heading.name && heading.name.length > 2 ? findCreatures(heading.name, 'all') : [];
    if (!listing) return undefined;
    const { name, count, creature, ...company } = recruit(listing, heading.count);
    const remarks = [`From the bestiary: ${creature.name}.`];
    return { ...heading, name, company, asPasted: { found: creature, missing: [], count: heading.count, remarks } };
  });
  if (candidates.every((candidate) => candidate !== undefined)) return { kind: 'creatures', candidates };
  const unknown = lines[candidates.indexOf(undefined)]?.trim();
  const error = `“${unknown}” is not in the bestiary. Give its AC, HD and damage, and paste it on its own.`;
  return candidates.some(Boolean) ? { kind: 'unread', error } : undefined;
}

/** Works out what kind of thing was pasted. */
export function readPasted(text: string): Pasted {
  const link = findLink(text);
  if (link.ok) return { kind: 'link', data: link.value };
  const blocks = findBlocks(text);
  const roster = readRoster(text);
  if (roster.ok && (!blocks.ok || roster.value.units.length >= blocks.value.length)) return { kind: 'cells' };
  if (!blocks.ok) return fromBestiary(text) ?? { kind: 'unread', error: blocks.error };
  const candidates = blocks.value.map((block): Candidate => {
    const asPasted = readBlock(block);
    const { unitSize, aside } = block;
    return { unitSize, aside, asPasted, reread: (answers) => readBlock(block, answers) };
  });
  return { kind: 'creatures', candidates };
}

/** A candidate as it stands after the referee's edits. It has `recruits` once nothing is missing. */
export interface Offer {
  readonly reading: Reading;
  readonly wanted: boolean;
  readonly size?: number;
  readonly recruits?: Recruits;
}

export function offerOf({ name, asPasted, reread, company, unitSize, aside }: Candidate, edits?: Edits): Offer {
  const reading = (edits && reread?.(edits)) ?? asPasted;
  const creature = creatureOf(reading);
  const recruits = creature && {
    name: name ?? capitalised(creature.name),
    count: edits?.count ?? (reading.count || (aside ? 1 : recruit({ creature }).count)),
    creature: { ...creature, name: capitalised(creature.name) },
    ...company,
  };
  const size = edits?.size === undefined ? unitSize : edits.size;
  return { reading, wanted: edits?.wanted ?? !aside, size: size || undefined, recruits };
}
