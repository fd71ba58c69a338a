import { nameAfter, runsOf } from '../../app/links';
import { settings } from '../../app/settings';
import type { Host } from '../../core/battle/muster';
import { totalsOf } from '../../core/rules/roster';
import { statLine } from '../../core/rules/stat-line';
import { counted, listed } from '../../core/words';

/** An army at a glance: fifty like units are one line. */
export function Preview({ name, units }: Host) {
  return (
    <>
      <h2>{name}</h2>
      <p>
        {counted(totalsOf(units).figures, 'figure')} in {counted(units.length, 'unit')}
      </p>
      <ul class="list">
        {runsOf(units).map(([times, { name, count, creature, mount, leaders = [] }], at) => (
          <li key={at} class="item">
            <span class="grow">
              <b>{times > 1 ? `${name} to ${nameAfter(name, times - 1)}` : name}</b>{' '}
              <span class="hint">{statLine(creature, settings.value.acStyle)}</span>
              {mount && <span class="hint">Mount: {mount.name}</span>}
              {leaders.length > 0 && <span class="hint">Led by {listed(leaders.map((leader) => leader.name))}</span>}
            </span>
            <b>{times > 1 ? `${times} × ${count}` : count}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
