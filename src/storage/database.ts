import { signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';

export const STORE = 'records';

/** Append only: the database's version is the number of steps that it has been through. */
const migrations: ((database: IDBPDatabase) => void)[] = [(database) => database.createObjectStore(STORE)];

export type Trouble = 'full' | 'lost' | 'unavailable' | 'blocked' | 'newer';

/** Why nothing can be saved just now. */
export const trouble = signal<Trouble | undefined>();

/** How many records this tab has set aside, and not yet had acknowledged. */
export const newlySetAside = signal(0);

let connection: Promise<IDBPDatabase> | undefined;
let opened = false;

/** Until the database has opened, nothing is known of what it holds. */
export const hasOpened = (): boolean => opened;

export function fail(error: unknown): void {
  const { name } = Object(error);
  if (name === 'QuotaExceededError') {
    trouble.value = 'full';
    return;
  }
  disconnect(name === 'VersionError' ? 'newer' : opened ? 'lost' : 'unavailable');
}

function disconnect(why: Trouble): void {
  connection?.then((database) => database.close(), Boolean);
  connection = undefined;
  trouble.value = why;
}

async function open(): Promise<IDBPDatabase> {
  const database = await openDB('muster', migrations.length, {
    upgrade(upgrading, from) {
      for (const migrate of migrations.slice(from)) migrate(upgrading);
    },
    blocked: () => (trouble.value = 'blocked'),
    blocking: () => disconnect('newer'),
    terminated: () => disconnect('lost'),
  });
  opened = true;
  if (trouble.peek() === 'blocked') trouble.value = undefined;
  return database;
}

/** After a failure, the next call connects afresh. */
export const connect = (): Promise<IDBPDatabase> => (connection ??= open());
