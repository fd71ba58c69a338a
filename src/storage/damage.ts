import { signal } from '@preact/signals';
import { DAMAGED, newId } from './keys';
import { type Records, revisionOf, send } from './outbox';

/** How many records this tab has set aside, and not yet had acknowledged. */
export const newlySetAside = signal(0);

/** A record that keeps an unusable one where nothing reads it. */
export function aside(key: string, record: unknown): Records {
  newlySetAside.value = newlySetAside.peek() + 1;
  return { [DAMAGED + newId()]: { key, record: record ?? null } };
}

export const setAside = (key: string, record: unknown): void =>
  send({ key, over: [revisionOf(record)], records: { ...aside(key, record), [key]: null } });
