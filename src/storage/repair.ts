import { type Entry, redone, undone } from '../core/battle/history';
import { isBattle, isEntry, isHead, type SavedBattle } from '../formats/schema-battle';
import { asideRecords } from './damage';
import { hasOpened } from './database';
import { BATTLES, checkpointKey, entryKey, startKey } from './keys';
import type { Records } from './outbox';

const gap = (round: number): Entry => ({
  round,
  happenings: [
    {
      rule: 'round',
      title: 'A damaged entry',
      outcome: 'What happened here could not be read, and was set aside.',
      dice: [],
      notes: [],
      working: [],
    },
  ],
  battle: { before: {}, after: {} },
  units: [],
  added: [],
});

/**
 * Makes what it can of a battle's records. The start, the checkpoint and the head can each be worked out from the
 * others, and a lost entry leaves a gap in the log. `repairs` sets aside whatever was damaged.
 */
export function mend(
  id: string,
  stored: unknown,
  play: Map<string, unknown>,
): { saved?: SavedBattle; repairs?: Records } {
  const damaged: string[] = [];
  const sound = <T>(key: string, is: (record: unknown) => record is T, record = play.get(key)) => {
    if (is(record)) return record;
    damaged.push(key);
    return undefined;
  };
  const head = sound(BATTLES + id, isHead, Object(stored).id === id ? stored : null);
  const first = sound(startKey(id), isBattle);
  const kept = sound(checkpointKey(id), isBattle);
  const length = head?.length ?? [...play.keys()].filter((key) => /\/\d+$/.test(key)).length;
  const log: Entry[] = [];
  for (let at = 0; at < length; at++) log.push(sound(entryKey(id, at), isEntry) ?? gap(log.at(-1)?.round ?? 0));
  if (damaged.length > 0 && !hasOpened) throw new Error('This battle cannot be read until storage is back.');

  const cursor = head?.cursor ?? length;
  const rewound = head && kept && log.slice(0, head.checkpoint).reduceRight(undone, kept);
  const hasGap = damaged.some((key) => /\/\d+$/.test(key));
  // Rewound from the checkpoint, the start keeps the effects of a gap before it.
  const start = (hasGap ? [rewound, first] : [first, rewound]).find(
    (battle) => battle && (damaged.length === 0 || isBattle(log.reduce(redone, battle))),
  );
  const about = { id, name: head?.name ?? 'Recovered battle', updated: head?.updated ?? Date.now() };
  const last = kept ?? first;
  const saved = start ? { ...about, start, log, cursor } : last && { ...about, start: last, log: [], cursor: 0 };
  if (damaged.length === 0) return { saved };

  const repairs: Records = {};
  for (const key of play.keys()) repairs[key] = null;
  for (const key of damaged) Object.assign(repairs, asideRecords(key, key === BATTLES + id ? stored : play.get(key)));
  if (!start) Object.assign(repairs, asideRecords(BATTLES + id, { head: stored, ...Object.fromEntries(play) }));
  return { saved, repairs };
}
