import { describe, expect, test } from 'vitest';
import { statsOf } from '../../../src/core/rules/stats';
import { creature, hd, hero } from '../../support/troops';

const derived = (stated) => statsOf(creature(stated));

describe('what follows from a stat block', () => {
  test.each([
    [hd(1), 4.5],
    [hd(2), 9],
    [hd(4, 1), 19],
    [hd(1, -1), 3.5],
    [hd(0.5), 2.5],
    [{ ...hd(1), sides: 6 }, 3.5],
    [hd(1, -6), 1],
  ])('Hit Dice of %j average %d hp', (hitDice, hp) => {
    expect(derived({ hitDice }).hp).toBe(hp);
  });

  test('whatever is stated wins', () => {
    const stated = { hp: 7, attackBonus: -1, morale: 5, saves: { kind: 'one', number: 17 } };
    expect(derived({ ...stated, hitDice: hd(9), tags: ['undead'] })).toMatchObject(stated);
  });

  test('a monster attacks and saves by its Hit Dice, a character by its class', () => {
    expect(derived({ hitDice: hd(4) })).toMatchObject({ attackBonus: 3, saves: { class: 'monster', level: 4 } });
    expect(statsOf(hero()).attackBonus).toBe(2);
    expect(statsOf(hero({ character: false })).attackBonus).toBe(3);
  });

  test('plain hit points stand for Hit Dice', () => {
    expect(derived({ hitDice: undefined, hp: 36 })).toMatchObject({ hitDice: hd(8), attackBonus: 7 });
  });

  test.each([
    [{}, 7],
    [{ hitDice: hd(8, 2) }, 7],
    [{ hitDice: hd(9) }, 10],
    [{ tags: ['undead'] }, 12],
    [{ tags: ['construct'] }, 12],
    [{ tags: ['ooze'], hitDice: hd(10) }, 12],
  ])('with no morale score, %j has %i', (stated, morale) => {
    expect(derived(stated).morale).toBe(morale);
  });
});
