import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { topics } from '../../src/core/rules/topics';
import { rulesetIds } from '../../src/core/rulesets/registry';
import { sectionsOf } from '../../src/formats/markdown';

const text = (words) => ({ kind: 'text', text: words });

test('headings, wrapped lists, tables, marks and links are read', () => {
  const source =
    '## Combat scale\n\n- A **big**\n  one [Diaz]\n- [Rally](#rally)\n\n| A | B |\n|---|---|\n| 1 | 2 |\n\nEnd\n';
  expect(sectionsOf(source)).toEqual([
    {
      id: 'combat-scale',
      title: 'Combat scale',
      blocks: [
        {
          kind: 'list',
          items: [
            [text('A '), { kind: 'strong', text: 'big' }, text(' one '), { kind: 'mark', text: 'Diaz' }],
            [{ kind: 'link', text: 'Rally', section: 'rally' }],
          ],
        },
        { kind: 'table', head: [[text('A')], [text('B')]], rows: [[[text('1')], [text('2')]]] },
        { kind: 'paragraph', line: [text('End')] },
      ],
    },
  ]);
});

const reference = sectionsOf(readFileSync('docs/rules.md', 'utf8'));
const ids = reference.map(({ id }) => id);
const spansIn = ({ blocks }) => blocks.flatMap(({ line, items, rows }) => (line ?? items ?? rows).flat(2));

test('the rules reference has a section for everything that a result or the reference itself links to', () => {
  const linked = reference.flatMap(spansIn).flatMap(({ section }) => section ?? []);
  expect(ids).toEqual(expect.arrayContaining([...topics, ...rulesetIds, ...linked]));
});

test('every section of the reference names its sources', () => {
  for (const section of reference) {
    const marks = spansIn(section).filter(({ kind }) => kind === 'mark');
    expect(marks.length, section.id).toBeGreaterThan(0);
    for (const mark of marks) expect(['Diaz', 'Comments', 'Schroeder', 'B/X', 'Muster']).toContain(mark.text);
  }
});
