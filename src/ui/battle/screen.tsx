import './screen.css';
import { useEffect } from 'preact/hooks';
import { current, type OpenBattle } from '../../app/battles';
import { stayAwake } from '../../app/device';
import { resuming } from '../../app/saving';
import { Home } from '../home/home';
import { Dock } from './dock';
import { Field } from './field';
import { closeSheet, DiceRequest, OpenSheet } from './open-sheet';
import { RoundBar } from './round-bar';

function Battlefield({ open }: { open: OpenBattle }) {
  useEffect(stayAwake, []);
  useEffect(() => closeSheet, []);
  return (
    <div class="battle">
      <RoundBar name={open.name} battle={open.battle} />
      <Field battle={open.battle} />
      <Dock open={open} />
      <OpenSheet />
      <DiceRequest />
    </div>
  );
}

export function Screen() {
  const open = current.value;
  if (open) return <Battlefield key={open.id} open={open} />;
  return resuming.value ? null : <Home />;
}
