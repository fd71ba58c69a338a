import './dock.css';
import { type OpenBattle, redo, undo } from '../../app/battles';
import { Icon } from '../controls/icon';
import { Action, MainButton } from './action';
import { opens } from './open-sheet';
import { Result } from './result';

/** Under the thumb: the last result, then what is about to be rolled, then the big button. */
export function Dock({ open }: { open: OpenBattle }) {
  const { latest, cursor, length } = open;
  const happenings = latest?.happenings ?? [];
  const rule = happenings[0]?.rule ?? open.battle.ruleset;
  return (
    <section class="dock battle-dock" aria-label="Actions">
      <div class="last-result">
        <Result happenings={happenings}>
          {cursor < length && <p class="label">Undone.{latest && ' Before that:'}</p>}
          {length === 0 && <p class="hint">Nothing has been rolled yet.</p>}
        </Result>
        <div>
          <button type="button" class="button quiet" aria-label="Log" onClick={opens({ name: 'log' })}>
            <Icon name="log" />
          </button>
          <a class="button quiet" aria-label="The rule behind this result" href={`#/rules/${rule}`}>
            <Icon name="book" />
          </a>
        </div>
      </div>
      <Action open={open} />
      <div class="row">
        <button type="button" class="button" disabled={cursor === 0} onClick={undo}>
          <Icon name="undo" />
          Undo
        </button>
        <MainButton battle={open.battle} />
        <button type="button" class="button" aria-label="Redo" disabled={cursor === length} onClick={redo}>
          <Icon name="redo" />
        </button>
      </div>
    </section>
  );
}
