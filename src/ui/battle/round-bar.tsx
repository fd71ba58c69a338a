import './round-bar.css';
import { act } from '../../app/play';
import { withDigest } from '../../core/battle/digest';
import { checksDue } from '../../core/battle/nerve';
import { fightTurn } from '../../core/battle/orders';
import { isOver, showOutcome } from '../../core/battle/outcome';
import { endTurn, showTurn, startRound } from '../../core/battle/round';
import type { Battle } from '../../core/battle/state';
import type { Command } from '../../core/battle/table';
import { Icon } from '../controls/icon';
import { opens } from './open-sheet';
import { clearPicks } from './picks';

/** The time at which the round began. */
function showClock({ round, house }: Battle): string {
  const seconds = (round - 1) * house.roundSeconds;
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** A few checks are read out one by one, and more are summed up. */
function turnEnd({ units }: Battle): Command {
  const owing = units.filter((unit) => checksDue(unit) > 0 || unit.state === 'routed');
  return owing.length > 2 ? withDigest('orders', 'The turn ends', endTurn) : endTurn;
}

function TurnButton({ label, command }: { label: string; command(): Command }) {
  return (
    <button type="button" class="button" onClick={() => act(command(), { onPlayed: clearPicks })}>
      {label}
    </button>
  );
}

function Turn({ battle }: { battle: Battle }) {
  if (isOver(battle)) {
    return (
      <a class="button primary" href="#/aftermath">
        Aftermath
      </a>
    );
  }
  if (battle.round === 0) return <TurnButton label="Roll initiative" command={() => startRound} />;
  return (
    <>
      <TurnButton label={'Fight this\nturn'} command={() => withDigest('orders', 'The turn is fought', fightTurn)} />
      <TurnButton label={'End\nturn'} command={() => turnEnd(battle)} />
    </>
  );
}

export function RoundBar({ name, battle }: { name: string; battle: Battle }) {
  const hasBegun = battle.round > 0;
  return (
    <header class="round-bar">
      <div class="grow">
        <h1 class="visually-hidden">{name}</h1>
        <b>{hasBegun ? `Round ${battle.round}` : name}</b> {hasBegun && <span class="hint">{showClock(battle)}</span>}
        <p>{isOver(battle) ? showOutcome(battle) : hasBegun ? showTurn(battle) : 'Drawn up'}</p>
      </div>
      <Turn battle={battle} />
      <button type="button" class="button quiet" aria-label="Battle menu" onClick={opens({ name: 'menu' })}>
        <Icon name="sliders" />
      </button>
    </header>
  );
}
