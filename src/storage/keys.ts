/** Where each record lies in the one object store. docs/formats.md lists what they hold. */
export const OPEN = 'open';
export const ARMIES = 'army/';
export const CREATURES = 'creature/';
export const BATTLES = 'battle/';
export const DAMAGED = 'damaged/';

/** All of a battle but its head lies under this prefix. */
export const playOf = (id: string): string => `play/${id}/`;
export const startKey = (id: string): string => `${playOf(id)}start`;
export const checkpointKey = (id: string): string => `${playOf(id)}checkpoint`;
export const entryKey = (id: string, at: number): string => playOf(id) + `${at}`.padStart(8, '0');

/** Later ids sort after earlier ones. `randomUUID` is missing on plain http. */
export const newId = (): string =>
  Date.now().toString(36) + Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('');
