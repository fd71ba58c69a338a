import { expect, test } from 'vitest';
import { characterOf } from '../../../src/core/rules/character';
import { statLine } from '../../../src/core/rules/stat-line';

test.each([
  ['fighter', 4, 'AC 2 · HD 4 (18 hp) · THAC0 17 · 1d8'],
  ['magic-user', 5, 'AC 9 · HD 5d4 (12 hp) · THAC0 19 · 1d4'],
  ['cleric', 9, 'AC 2 · HD 9d6 (31 hp) · THAC0 14 · 1d6'],
])('a %s of level %i', (calling, level, line) => {
  expect(statLine(characterOf('', calling, level), 'descending')).toBe(line);
});

test('a cleric turns undead at its own level, without limit', () => {
  expect(characterOf('', 'cleric', 6).spells).toEqual([{ kind: 'turn undead', level: 6 }]);
});
