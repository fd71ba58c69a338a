import { useState } from 'preact/hooks';
import { useJob } from '../../app/odds';
import { type Battle, onField, sideOf, unitOf } from '../../core/battle/state';
import type { FairFight as Found, Trial } from '../../core/forecast/fair-fight';
import { figure } from '../charts/numbers';
import { FAILED } from '../odds/line';
import { Share } from './chances';
import { UnitChoice } from './choices';
import { isBusy } from './progress';

interface Props {
  battle: Battle;
  seed: number;
}

const lead = ({ wins, loses }: Trial) => Math.abs(wins - loses);

function verdict({ under, over }: Found, name: string): string {
  if (!over) return `No head count of ${name} evens the battle. Try another unit.`;
  if (!under) return `Their side is ahead even with one of ${name}. Try a unit of the weaker side.`;
  return `The battle is most even with ${figure((lead(under) < lead(over) ? under : over).count)} ${name}.`;
}

function Search({ battle, seed, id }: Props & { id: number }) {
  const work = useJob('fairFight', battle, id, seed);
  const { answer = {}, state } = work;
  const { name, side } = unitOf(battle, id);
  return (
    <>
      <div class="row forecast-progress">
        <b class="grow" aria-live="polite">
          {state === 'done'
            ? verdict(answer, name)
            : state === 'failed'
              ? FAILED
              : isBusy(work)
                ? 'Closing in…'
                : 'Stopped.'}
        </b>
        {isBusy(work) && (
          <button type="button" class="button" onClick={work.stop}>
            Stop
          </button>
        )}
      </div>
      {[answer.under, answer.over].map(
        (trial) =>
          trial && (
            <p key={trial.count}>
              With {figure(trial.count)}: <Share share={trial.wins} battles={trial.battles} /> for{' '}
              {sideOf(battle, side).name}
            </p>
          ),
      )}
    </>
  );
}

/** The head count at which a chosen unit makes the battle even. */
export function FairFight(props: Props) {
  const { battle } = props;
  const units = battle.units.filter(
    (unit) => onField(unit) && unit.inside === null && !unit.creature.character && !sideOf(battle, unit.side).neutral,
  );
  const [id, setId] = useState(units[0]?.id);
  if (id === undefined) return <p>Characters come one at a time. Add a unit or a monster to vary.</p>;
  return (
    <>
      <UnitChoice label="Unit to vary" battle={battle} units={units} value={id} onChange={setId} />
      <Search key={id} {...props} id={id} />
    </>
  );
}
