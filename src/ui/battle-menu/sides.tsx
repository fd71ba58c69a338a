import { useState } from 'preact/hooks';
import { act } from '../../app/play';
import { setStance } from '../../core/battle/corrections';
import { pairOff } from '../../core/battle/orders';
import { sidesLeft } from '../../core/battle/outcome';
import { areHostile, type Battle, sideOf } from '../../core/battle/state';
import type { Command } from '../../core/battle/table';
import { limits } from '../../core/limits';
import { Chip } from '../controls/chip';
import { Icon } from '../controls/icon';
import { lazy } from '../controls/lazy';
import { Sheet } from '../controls/sheet';
import { SideMark } from '../controls/side-mark';

const Reinforcements = lazy(async () => (await import('./reinforcements')).Reinforcements);

interface Props {
  battle: Battle;
  onClose(): void;
  /** Plays a command whose result the referee will want to see on the field. */
  onOrders(command: Command): void;
}

/** A team that no side is on. While two sides share one, there is always such a number below the count of sides. */
const freeTeam = ({ sides }: Battle) => sides.findIndex((_, team) => sides.every((side) => side.team !== team));

function SideCard({
  battle,
  side,
  onOrders,
  onReinforce,
}: Omit<Props, 'onClose'> & { side: number; onReinforce(): void }) {
  const { name, team, neutral, holding } = sideOf(battle, side);
  const others = [...battle.sides.keys()].filter((other) => other !== side);
  const left = sidesLeft(battle);
  const foes = others.filter((other) => areHostile(battle, side, other) && left.includes(side) && left.includes(other));
  const ally = (other: number) => {
    const theirs = sideOf(battle, other).team;
    act(setStance(side, theirs === team ? { team: freeTeam(battle) } : { team: theirs, neutral: false }));
  };

  return (
    <section class="card stack" aria-label={name}>
      <h3>
        <SideMark side={side} /> {name}
      </h3>
      <div class="row">
        <Chip on={holding} onClick={() => act(setStance(side, { holding: !holding }))}>
          Holds
        </Chip>
        <Chip on={neutral} onClick={() => act(setStance(side, { neutral: !neutral }))}>
          Neutral
        </Chip>
        {others.map((other) => (
          <Chip key={other} on={sideOf(battle, other).team === team} onClick={() => ally(other)}>
            Allied with {sideOf(battle, other).name}
          </Chip>
        ))}
      </div>
      <div class="row">
        {foes.map((foe) => (
          <button key={foe} type="button" class="button" onClick={() => onOrders(pairOff(side, foe))}>
            Pair off with {sideOf(battle, foe).name}
          </button>
        ))}
        <button type="button" class="button" onClick={onReinforce}>
          <Icon name="plus" />
          Reinforce
        </button>
      </div>
    </section>
  );
}

export function SidesSheet({ battle, onClose, onOrders }: Props) {
  const [growing, setGrowing] = useState<number | 'new'>();
  return (
    <Sheet title="Sides" onClose={onClose}>
      <p class="hint">
        A side that holds does nothing on its turn. Sides are enemies unless allied or neutral, and the battle is over
        when no enemies remain.
      </p>
      {battle.sides.map((_, side) => (
        <SideCard key={side} battle={battle} side={side} onOrders={onOrders} onReinforce={() => setGrowing(side)} />
      ))}
      {battle.sides.length < limits.sides && (
        <button type="button" class="button" onClick={() => setGrowing('new')}>
          <Icon name="plus" />A new side
        </button>
      )}
      {growing !== undefined && (
        <Reinforcements battle={battle} side={growing} onOrders={onOrders} onClose={() => setGrowing(undefined)} />
      )}
    </Sheet>
  );
}
