import type { Creature } from './creature';
import { otherStyle } from './to-hit';

/** B/X Hit Dice, with the descending AC and the weapon of each class's usual kit. */
const kits = {
  fighter: [8, 2, '1d8'],
  cleric: [6, 2, '1d6'],
  'magic-user': [4, 9, '1d4'],
  thief: [4, 7, '1d6'],
  dwarf: [8, 2, '1d8'],
  elf: [6, 4, '1d8'],
  halfling: [6, 4, '1d6'],
} as const;

export type Calling = keyof typeof kits;
export const callings = Object.keys(kits) as Calling[];

/** What class and level settle. The attack bonus follows from the saves. */
export function training(calling: Calling, level: number): Pick<Creature, 'hitDice' | 'saves' | 'character'> {
  const [sides] = kits[calling];
  return {
    hitDice: { dice: level, modifier: 0, ...(sides !== 8 && { sides }) },
    saves: { kind: 'as', class: calling, level },
    character: true,
  };
}

/** A character in the usual kit of its class. */
export function characterOf(name: string, calling: Calling, level: number): Creature {
  const [, ac, weapon] = kits[calling];
  return {
    name,
    ac: otherStyle(ac),
    melee: { damage: [weapon] },
    tags: ['person'],
    ...training(calling, level),
    ...(calling === 'cleric' && { spells: [{ kind: 'turn undead', level }] }),
  };
}
