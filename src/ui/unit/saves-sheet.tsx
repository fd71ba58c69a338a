import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { planSave } from '../../core/battle/effect-plan';
import { rollSaves, showSaving } from '../../core/battle/effects';
import type { Battle, Unit } from '../../core/battle/state';
import type { Save } from '../../core/rules/saves';
import { closeSheet } from '../battle/open-sheet';
import { Sheet } from '../controls/sheet';
import { SaveOddsLine } from '../odds/odds-line';
import { Caught } from './caught';
import { Deed } from './deed';
import { SaveFields } from './save-fields';

interface Props {
  battle: Battle;
  target: Unit;
  children: ComponentChildren;
}

/** Saves with nothing hanging on them. */
export function SavesSheet({ battle, target, children }: Props) {
  const [save, setSave] = useState<Save>({ against: 'spells' });
  const [caught, setCaught] = useState(target.standing);
  const footer = (
    <>
      <div class="sum">
        {showSaving(planSave(battle, target, caught, save))}
        <SaveOddsLine battle={battle} target={target.id} save={save} caught={caught} />
      </div>
      <Deed main command={rollSaves(target.id, save, caught)}>
        Roll saves
      </Deed>
    </>
  );
  return (
    <Sheet title={`Saves for ${target.name}`} onClose={closeSheet} footer={footer} tall>
      {children}
      <SaveFields save={save} onChange={setSave} creature={target.creature} />
      <Caught of={target} value={caught} onChange={setCaught} />
    </Sheet>
  );
}
