import type { Recruits } from '../../src/core/rules/army';
import type { Creature } from '../../src/core/rules/creature';

export const hd = (dice: number, modifier = 0) => ({ dice, modifier });

export const creature = (stated: Partial<Creature> = {}): Creature => ({
  name: 'Soldier',
  ac: 15,
  hitDice: hd(1),
  melee: { damage: ['1d8'] },
  ...stated,
});

const troops =
  (name: string, usual: Partial<Creature>) =>
  (count: number, stated: Partial<Creature> = {}, rest: Partial<Recruits> = {}): Recruits => ({
    name,
    count,
    creature: creature({ name, ...usual, ...stated }),
    ...rest,
  });

/** Diaz's example: THAC0 19, 1d8, AC 4, 4 hp. They hit each other on 15. */
export const veterans = troops('Veterans', { morale: 9, tags: ['person'] });
export const orcs = troops('Orcs', { ac: 13, melee: { damage: ['1d6'] }, morale: 8, tags: ['person'] });
export const ogres = troops('Ogres', { ac: 14, hitDice: hd(4, 1), melee: { damage: ['1d10'] }, morale: 10 });
export const skeletons = troops('Skeletons', { ac: 12, melee: { damage: ['1d6'] }, tags: ['undead'] });

/** A fighter of level 4, with 18 hp. */
export const hero = (stated: Partial<Creature> = {}): Creature =>
  creature({
    name: 'Hero',
    hitDice: hd(4),
    character: true,
    saves: { kind: 'as', class: 'fighter', level: 4 },
    ...stated,
  });

export const alone = (figure: Creature): Recruits => ({ name: figure.name, count: 1, creature: figure });
