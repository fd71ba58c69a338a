import { expect, test } from 'vitest';
import { readStatBlock } from '../../cases/adapter/stat-block';
import cases from '../../cases/statblocks.json';

test.each(cases)('reads $id', ({ text, expect: expected }) => {
  expect(readStatBlock(text)).toMatchObject(expected);
});
