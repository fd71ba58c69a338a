import { closesAt, endsInBrackets, masked } from './brackets';
import { type Field, type Label, labelsIn } from './labels';
import { isTitle } from './titles';

/** Labels that stand together, with no prose between them. */
export type Cluster = [Label, ...Label[]];

/** The furthest that one label of a block stands from the next. */
export const REACH = 400;

const LEADER = /\b(?:led by|leaders?|chief\w*|captain|sergeant|king|boss|shaman)\b[^,;]*$/i;

export const has = (cluster: readonly Label[], ...fields: Field[]): boolean =>
  cluster.some(({ field }) => fields.includes(field));

export const isWhole = (cluster: readonly Label[]): boolean =>
  has(cluster, 'ac', 'ascendingAc') && has(cluster, 'hitDice', 'hp');

/** Whether the text between two labels runs on from the first one's value into prose. */
function turnsToProse(gap: string): boolean {
  if (closesAt(gap) >= 0 && !/[)\]][,;] ?$/.test(gap)) return true;
  // The tail of a wrapped value, with the next label straight after it.
  if (/\n[^\n:(]{0,24}[,;\t] ?$/.test(gap) && !gap.includes('\n\n')) return false;
  return (
    /(?:\n\n|[^,/(x]\n|[.!?] )(?:[#\d][\d,#]* \p{L}|\p{Lu}\p{Ll}|\p{Lu}{3}|A )[^\n]*$/u.test(gap) && !/\. $/.test(gap)
  );
}

type Place = 'joins' | 'starts' | 'skipped';

function placeOf(label: Label, cluster: Cluster, gap: string): Place {
  const repeats = cluster.some(({ key }) => key === label.key);
  const whole = isWhole(cluster);
  if (label.leads) {
    if (repeats) return 'starts';
    const later = gap.split('\n').slice(1);
    const afterProse = !cluster[0].leads && !whole && /[.!?]\n/.test(gap);
    return afterProse || ((whole || (cluster.length > 3 && has(cluster, 'ac', 'hitDice'))) && later.some(isTitle))
      ? 'starts'
      : 'joins';
  }
  if (!gap.trim() && label.valueStart - label.start < 4) return 'skipped';
  if (turnsToProse(gap)) return 'starts';
  if (endsInBrackets(gap)) {
    if (/[([]$/.test(gap) && !repeats) return whole && LEADER.test(gap) ? 'starts' : 'joins';
    const opensBlock = !has(cluster, 'ac', 'hitDice', 'hp') || (whole && closesAt(gap) >= 0);
    return opensBlock || (whole && /[a-z] \($/.test(gap) && LEADER.test(gap)) ? 'starts' : 'skipped';
  }
  if (repeats) return whole && /^(?:ac|hitDice|hp)$/.test(label.field) ? 'starts' : 'skipped';
  return whole && LEADER.test(masked(gap)) ? 'starts' : 'joins';
}

export function clustersIn(text: string): Cluster[] {
  const clusters: Cluster[] = [];
  let last: Label | undefined;
  for (const label of labelsIn(text)) {
    const cluster = clusters.at(-1);
    const near = cluster && last && label.start - last.valueStart < REACH;
    const place = near ? placeOf(label, cluster, text.slice(last?.valueStart, label.start)) : 'starts';
    const opens = label.leads || /[([:] ?$/.test(text.slice(Math.max(0, label.start - 2), label.start));
    if (place === 'skipped' || (place === 'starts' && label.field === 'other' && !opens)) continue;
    if (place === 'joins') cluster?.push(label);
    else clusters.push([label]);
    last = label;
  }
  return clusters;
}
