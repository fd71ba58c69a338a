export const saveNames = ['death', 'wands', 'paralysis', 'breath', 'spells'] as const;
export type SaveName = (typeof saveNames)[number];

export const abilities = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof abilities)[number];

export const classes = [
  'monster',
  'normal human',
  'fighter',
  'cleric',
  'magic-user',
  'thief',
  'dwarf',
  'halfling',
  'elf',
] as const;
export type ClassName = (typeof classes)[number];

/** Death, wands, paralysis, breath, spells. */
export type FiveSaves = readonly [number, number, number, number, number];

/** How a stat block gives its saves: "save as", all five, one number (Swords & Wizardry), or bonuses (5e). */
export type Saves =
  | { readonly kind: 'as'; readonly class: ClassName; readonly level: number }
  | { readonly kind: 'five'; readonly numbers: FiveSaves }
  | { readonly kind: 'one'; readonly number: number }
  | { readonly kind: 'bonuses'; readonly bonuses: Readonly<Partial<Record<Ability, number>>> };

/** A save that an effect calls for. With a `dc`, it is rolled against that in place of a save number. */
export interface Save {
  readonly against: SaveName;
  readonly ability?: Ability;
  readonly dc?: number;
  readonly modifier?: number;
}

/** B/X save tables: the levels that a row spans, then the rows, the last of which serves all higher levels. */
// biome-ignore format: a table
const tables: Record<ClassName, readonly [levels: number, FiveSaves, ...FiveSaves[]]> = {
  monster: [3, [12, 13, 14, 15, 16], [10, 11, 12, 13, 14], [8, 9, 10, 10, 12], [6, 7, 8, 8, 10], [4, 5, 6, 5, 8],
    [2, 3, 4, 3, 6], [2, 2, 2, 2, 4], [2, 2, 2, 2, 2]],
  'normal human': [1, [14, 15, 16, 17, 18]],
  fighter: [3, [12, 13, 14, 15, 16], [10, 11, 12, 13, 14], [8, 9, 10, 10, 12], [6, 7, 8, 8, 10], [4, 5, 6, 5, 8]],
  cleric: [4, [11, 12, 14, 16, 15], [9, 10, 12, 14, 12], [6, 7, 9, 11, 9], [3, 5, 7, 8, 7]],
  'magic-user': [5, [13, 14, 13, 16, 15], [11, 12, 11, 14, 12], [8, 9, 8, 11, 8]],
  thief: [4, [13, 14, 13, 16, 15], [12, 13, 11, 14, 13], [10, 11, 9, 12, 10], [8, 9, 7, 10, 8]],
  dwarf: [3, [8, 9, 10, 13, 12], [6, 7, 8, 10, 10], [4, 5, 6, 7, 8], [2, 3, 4, 4, 6]],
  halfling: [3, [8, 9, 10, 13, 12], [6, 7, 8, 10, 10], [4, 5, 6, 7, 8]],
  elf: [3, [12, 13, 13, 15, 15], [10, 11, 11, 13, 12], [8, 9, 9, 10, 10], [6, 7, 8, 8, 8]],
};

/** Which row of its class's tables a level is on, from 0. Saves and attacks improve at the same levels. */
export function classStep(name: ClassName, level: number): number {
  const [levels, ...rows] = tables[name];
  return Math.max(0, Math.min(rows.length, Math.ceil(level / levels)) - 1);
}

export function savesAs(name: ClassName, level: number): FiveSaves {
  const [, ...rows] = tables[name];
  return rows[classStep(name, level)] ?? rows[0];
}

/** What a 5e creature rolls against when an old-school effect names no DC. */
export const DEFAULT_DC = 13;

export const usualAbility: Record<SaveName, Ability> = {
  death: 'con',
  wands: 'dex',
  paralysis: 'con',
  breath: 'dex',
  spells: 'wis',
};

function unmodified(saves: Saves, { against, ability, dc }: Save): number {
  if (saves.kind === 'bonuses') return (dc ?? DEFAULT_DC) - (saves.bonuses[ability ?? usualAbility[against]] ?? 0);
  if (dc !== undefined) return dc;
  if (saves.kind === 'one') return saves.number;
  const numbers = saves.kind === 'five' ? saves.numbers : savesAs(saves.class, saves.level);
  return numbers[saveNames.indexOf(against)] ?? numbers[4];
}

/** The least face of a d20 that saves. Saves have no natural 1 or 20, so 1 always saves and 21 never does. */
export const saveNeeds = (saves: Saves, save: Save): number =>
  Math.max(1, Math.min(21, unmodified(saves, save) - (save.modifier ?? 0)));
