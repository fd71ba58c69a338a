import { newId } from './keys';
import { writeLocal } from './local';
import { merged, outbox, writesAbout } from './outbox';

/** The number is the version of the records inside. */
export const STASH = 'unsaved.1.';
export const ownStash = STASH + newId();

let isWhole = true;

/** False while there is work that the stash had no room for. */
export const isStashWhole = (): boolean => isWhole;

/** Copies the outbox to web storage, where the next start finds it. False if even that failed. */
export function stash(): boolean {
  const keys = [...new Set(outbox.peek().map(({ key }) => key))];
  const writes = keys.map((key) => merged(key, writesAbout(key)));
  isWhole = writeLocal(ownStash, keys.length > 0 ? writes : undefined) || keys.length === 0;
  return isWhole;
}
