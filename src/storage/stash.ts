import { newId } from './keys';
import { writeLocal } from './local';
import { merged, outbox, writesAbout } from './outbox';

/** The number is the version of the records inside. */
export const STASH = 'unsaved.1.';
export const ownStash = STASH + newId();

/** False while there is work that the stash had no room for. */
export let isStashWhole = true;

/** Copies the outbox to web storage, where the next start finds it. False if even that failed. */
export function stash(): boolean {
  const keys = [...new Set(outbox.peek().map(({ key }) => key))];
  const writes = keys.map((key) => merged(key, writesAbout(key)));
  isStashWhole = writeLocal(ownStash, keys.length > 0 ? writes : undefined) || keys.length === 0;
  return isStashWhole;
}
