import type { Creature } from '../core/rules/creature';
import { inUnitsOf } from '../core/rules/roster';
import type { ClassName } from '../core/rules/saves';
import { army, beast, knights, type Sample, troop } from './first-sample';

const as = (name: ClassName, level: number) => ({ kind: 'as', class: name, level }) as const;

const hero = (name: string, ac: number, level: number, more: Partial<Creature>) =>
  beast(name, ac, level, ['1d8'], { character: true, tags: ['person'], ...more });

const tens = (name: string, count: number, creature: Creature) => inUnitsOf({ name, count, creature }, 10);

const bow = { damage: ['1d6'] };
const orc = troop('Orc', 13, 8);

/** The head counts are from a comment under Eric Diaz's article. */
const horde = (): Sample => ({
  name: 'Orc horde',
  ruleset: 'detailed',
  armies: [
    army(
      'Horde',
      ...tens('Orcs', 500, orc),
      ...tens('Goblins', 450, troop('Goblin', 13, 7, { hitDice: { dice: 1, modifier: -1 }, size: 'small' })),
    ),
    army(
      'Defenders',
      ...tens('Soldiers', 160, beast('Soldier', 17, 2, ['1d8'], { morale: 9, tags: ['person'] })),
      ...tens('Militia', 160, troop('Militia', 13, 7, { missile: bow })),
    ),
  ],
});

/** After Schroeder's second example, in which the party hides among the orcs. */
const threeWay = (): Sample => ({
  name: 'Three-way fight',
  ruleset: 'combat-scale',
  armies: [
    army('Orcs & party', {
      name: 'Orcs',
      count: 60,
      creature: orc,
      leaders: [
        hero('Captain', 17, 5, { saves: as('fighter', 5), charisma: 1 }),
        hero('Wizard', 10, 5, {
          hp: 13,
          melee: { damage: ['1d4'] },
          saves: as('magic-user', 5),
          spells: [
            { kind: 'fireball', level: 5, uses: 1 },
            { kind: 'sleep', level: 5, uses: 2 },
          ],
        }),
      ],
    }),
    army(
      'Elves & bandits',
      {
        name: 'Elves',
        count: 15,
        creature: troop('Elf', 14, 10, {
          hitDice: { dice: 1, modifier: 0, sides: 6 },
          missile: bow,
          saves: as('elf', 1),
          spells: (['sleep', 'magic missile', 'charm person'] as const).map((kind) => ({ kind, level: 1, uses: 5 })),
        }),
        mount: beast('Horse', 12, 2, ['1d4', '1d4'], { size: 'large' }),
      },
      { name: 'Bandits', count: 30, creature: troop('Bandit', 11, 7, { missile: bow }) },
    ),
    army(
      'Dwarves',
      { name: 'Dwarves', count: 30, creature: troop('Dwarf', 15, 8, { saves: as('dwarf', 1) }) },
      { name: 'Stone giant', count: 1, creature: beast('Stone giant', 15, 9, ['3d6'], { morale: 9, size: 'huge' }) },
    ),
  ],
});

export const samples = { knights, horde, 'three-way': threeWay };
