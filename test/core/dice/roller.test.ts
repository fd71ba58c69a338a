import { describe, expect, test } from 'vitest';
import { d } from '../../../src/core/dice/dice';
import { diceOf } from '../../../src/core/dice/notation';
import { seededDie } from '../../../src/core/dice/random';
import { Roller } from '../../../src/core/dice/roller';
import { scriptedDie } from '../../support/dice';

const rolling = (...faces) => new Roller(scriptedDie(faces), []);

describe('the roller', () => {
  test.each([
    ['2d6+1', [3, 4], 8],
    ['2d8*5', [3, 4], 35],
    ['1d8-1d4-1', [2, 4], -3],
  ])('%s showing %j is %i', (text, faces, total) => {
    expect(rolling(...faces).total(diceOf(text), '', '')).toBe(total);
  });

  test('each blow deals at least 1', () => {
    expect(rolling(1, 2, 4).damage(d(1, 4, -2), 3, '', '')).toBe(4);
  });

  test('a d20 succeeds on the number needed', () => {
    expect(rolling(14, 15, 16).successes(3, 15, '', '')).toBe(2);
  });

  test('keeps like faces together until they are gathered', () => {
    const roller = rolling(15, 3, 8, 2, 5);
    roller.successes(2, 15, '', '');
    roller.damage(d(1, 8), 2, '', '');
    roller.total(d(1, 20), '', '');
    expect(roller.gather()).toEqual([
      { sides: 20, faces: [15, 3], needs: 15 },
      { sides: 8, faces: [8, 2] },
      { sides: 20, faces: [5] },
    ]);
    expect(roller.gather()).toEqual([]);
  });

  test('950d6 is 950 dice', () => {
    const roller = new Roller(seededDie(1), []);
    const total = roller.total(diceOf('950d6'), '', '');
    const [{ faces }] = roller.gather();
    expect(faces).toHaveLength(950);
    expect(faces.reduce((sum, face) => sum + face)).toBe(total);
  });
});
