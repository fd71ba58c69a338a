import { act } from '../../app/play';
import { withDigest } from '../../core/battle/digest';
import { endTurn } from '../../core/battle/end-turn';
import { checksDue } from '../../core/battle/nerve';
import { fightTurn } from '../../core/battle/orders';
import { isOver } from '../../core/battle/outcome';
import { startRound } from '../../core/battle/round';
import type { Battle } from '../../core/battle/state';
import type { Command } from '../../core/battle/table';
import { clearPicks } from './picks';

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

export function TurnButtons({ battle }: { battle: Battle }) {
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
