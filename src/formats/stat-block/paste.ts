import { limits } from '../../core/limits';
import { ok, type Result, refuse } from '../../core/result';
import { type Block, blocksIn } from './blocks';

export const isTooLong = (text: string): boolean =>
  text.length > limits.pasteBytes || new TextEncoder().encode(text).length > limits.pasteBytes;

export const TOO_LONG = 'That is more than 1 MB of text. Bring it in a part at a time.';

/** The stat blocks in a paste, with any that are only mentioned in passing last. */
export function findBlocks(text: string): Result<Block[]> {
  if (isTooLong(text)) return refuse(TOO_LONG);
  const blocks = blocksIn(text);
  if (blocks.length > limits.units) return refuse('That is more than 1,000 stat blocks. Paste a part at a time.');
  return blocks.length > 0
    ? ok(blocks)
    : refuse('No stat block found. Muster looks for labels such as AC and HD: “20 knights (HD 1 AC 2 1d6 ML 8)”.');
}
