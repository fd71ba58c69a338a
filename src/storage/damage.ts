import { signal } from '@preact/signals';
import { DAMAGED, newId } from './keys';
import { type Records, revisionOf, send } from './outbox';

/** How many records this tab has set aside, and not yet had acknowledged. */
export const newlySetAside = signal(0);

/** The records that keep an unusable one where nothing reads it, and put `substitute` in its place. */
export function asideRecords(key: string, record: unknown, substitute: unknown = null): Records {
  newlySetAside.value = newlySetAside.peek() + 1;
  return { [DAMAGED + newId()]: { key, record: record ?? null }, [key]: substitute };
}

export const setAside = (key: string, record: unknown, substitute?: unknown): void =>
  send({ key, over: [revisionOf(record)], records: asideRecords(key, record, substitute) });
