import { useState } from 'preact/hooks';
import { duplicateArmy } from '../../app/armies';
import { notify } from '../../app/notices';
import { disband } from '../../app/roster';
import { go } from '../../app/route';
import type { Army } from '../../core/rules/army';
import { MenuItem } from './action';
import { ShareSheet } from './elsewhere';

/** All that can be done with a whole army. `onDone` is called once the choice is carried out. */
export function ArmyMenu({ army, onDone }: { army: Army; onDone?(): void }) {
  const { id, name, units } = army;
  const [isSharing, setSharing] = useState(false);
  const then = (act: () => void) => () => {
    act();
    onDone?.();
  };
  const duplicate = () => {
    go(`army/${duplicateArmy(id)}`);
    notify(`This is a copy of ${name}`);
  };
  const remove = () => {
    go('armies', { replace: true });
    disband(id);
  };
  return (
    <>
      <ul class="list">
        {units.length > 0 && (
          <>
            <MenuItem
              icon="share"
              label="Share"
              hint="As a link, a QR code or a file"
              onClick={() => setSharing(true)}
            />
            <MenuItem
              icon="chart"
              label="Forecast"
              hint="Its chances against another army"
              onClick={() => go(`forecast/${id}`)}
            />
            <MenuItem
              icon="log"
              label="Print"
              hint="A roster, with damage against each AC"
              onClick={() => go(`print/${id}`)}
            />
          </>
        )}
        <MenuItem icon="copy" label="Duplicate army" onClick={then(duplicate)} />
        <MenuItem icon="trash" label="Delete army" onClick={then(remove)} />
      </ul>
      {isSharing && <ShareSheet army={army} onClose={() => setSharing(false)} />}
    </>
  );
}
