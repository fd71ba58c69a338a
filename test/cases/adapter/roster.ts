import { readRoster as read, textOf } from '../../../src/formats/roster/read';
import { expectOf } from './stat-block';

export function readRoster(bytes: Uint8Array) {
  const text = textOf(bytes);
  const roster = text.ok ? read(text.value) : text;
  if (!roster.ok) throw new Error(roster.error);
  const { units, faults } = roster.value;
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return units.map(({ name, count, creature }) => ({ ...expectOf(creature), name, count }));
}
