import { signal } from '@preact/signals';
import type { IDBPTransaction } from 'idb';
import { connect, fail, hasOpened, STORE, trouble } from './database';

/** Records by key. Null deletes one. */
export type Records = Record<string, unknown>;

/** One action, which is stored whole or not at all. */
export interface Write {
  /** The record that it is about. Writes about one record are stored in order. */
  readonly key: string;
  /** The revisions of that record that it may replace, with null for none. Left out, it replaces any. */
  readonly over?: readonly (string | null)[];
  readonly records: Records;
  /** Does the action once more, after `clash` has caught up with another tab. */
  readonly again?: () => void;
  /** Called on the last of the writes that met another tab's work, none of which was stored. */
  readonly clash?: (stored: unknown, writes: readonly Write[]) => void;
}

/** What has been done in this tab and is not yet stored. */
export const outbox = signal<readonly Write[]>([]);

const tabs = new BroadcastChannel('muster');
const watchers = new Set<(key: string) => void>();

/** Tells this tab's readers that a record changed behind their backs. An empty key has them all check everything. */
export function announce(key: string): void {
  for (const watcher of watchers) watcher(key);
}

tabs.onmessage = ({ data }) => announce(data);

/** Returns the way to stop. */
export function watch(watcher: (key: string) => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export const revisionOf = (record: unknown): string | null => {
  const { revision } = Object(record);
  return typeof revision === 'string' ? revision : null;
};

export const writesAbout = (key: string): Write[] => outbox.peek().filter((write) => write.key === key);

/** Several writes about one record as one, which gives the same result however many of them were stored before. */
export const merged = (key: string, writes: readonly Write[]): Write => ({
  key,
  over: writes[0]?.over && writes.flatMap(({ over = [], records }) => [...over, revisionOf(records[key])]),
  records: Object.assign({}, ...writes.map(({ records }) => records)),
});

function putAll(transaction: IDBPTransaction<unknown, [typeof STORE], 'readwrite'>, records: Records): void {
  try {
    for (const [key, record] of Object.entries(records)) {
      // A request that fails aborts the transaction, which reports it. One that throws does neither.
      (record === null ? transaction.store.delete(key) : transaction.store.put(record, key)).catch(Boolean);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
}

async function store(key: string): Promise<void> {
  const database = await connect();
  let writes = writesAbout(key);
  const { over, records } = merged(key, writes);
  const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
  const attempt = async () => {
    const stored: unknown = await transaction.store.get(key);
    const fits = over?.includes(revisionOf(stored)) ?? true;
    if (fits) putAll(transaction, records);
    return { stored, fits };
  };
  const [{ stored, fits }] = await Promise.all([attempt(), transaction.done]);
  if (fits) tabs.postMessage(key);
  else writes = writesAbout(key);
  outbox.value = outbox.peek().filter((write) => !writes.includes(write));
  if (!fits) writes.findLast(({ clash }) => clash)?.clash?.(stored, writes);
}

let isSending = false;

/** Stores all that it can. A record that fails holds up no other, so a deletion can make room on a full disk. */
export async function flush(): Promise<void> {
  if (isSending) return;
  isSending = true;
  const failed = new Set<string>();
  const next = () => outbox.peek().find(({ key }) => !failed.has(key));
  for (let write = next(); write; write = next()) {
    try {
      await store(write.key);
      if (outbox.peek().length === 0) trouble.value = undefined;
    } catch (error) {
      failed.add(write.key);
      fail(error);
    }
  }
  isSending = false;
}

export function send(write: Write): void {
  outbox.value = [...outbox.peek(), write];
  flush();
}

let hasMissedRead = false;

// Whatever could not be read during a failure is read once that is over.
trouble.subscribe((why) => {
  if (why || !hasMissedRead) return;
  hasMissedRead = false;
  announce('');
});

/** The records from one key to another, as they will be once the outbox is stored. */
export async function read(first: string, last = first): Promise<Map<string, unknown>> {
  let found = new Map<string, unknown>();
  try {
    const { store } = (await connect()).transaction(STORE);
    const range = IDBKeyRange.bound(first, last);
    const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    found = new Map(keys.map((key, at) => [`${key}`, records[at]]));
  } catch (error) {
    hasMissedRead = true;
    fail(error);
    if (hasOpened()) throw new Error('Storage cannot be read just now.');
  }
  for (const { records } of outbox.peek()) {
    for (const key in records) {
      if (records[key] === null) found.delete(key);
      else if (key >= first && key <= last) found.set(key, records[key]);
    }
  }
  return found;
}

export const readOne = async (key: string): Promise<unknown> => (await read(key)).get(key);
export const readUnder = (prefix: string): Promise<Map<string, unknown>> => read(prefix, `${prefix}\uffff`);
