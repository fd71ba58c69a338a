import './army.css';
import { useState } from 'preact/hooks';
import { musterSize, unitDraft } from '../../app/roster';
import { settings } from '../../app/settings';
import { overcrowding, unitsIn } from '../../core/battle/muster';
import type { Recruits } from '../../core/rules/army';
import { unitName } from '../../core/rules/like-units';
import { statLine } from '../../core/rules/stat-line';
import { Fold } from '../controls/fold';
import { Sheet } from '../controls/sheet';
import { TextField } from '../controls/text-field';
import { CreatureForm } from '../creature/creature-form';
import { Action, MenuItem } from './action';
import { BestiaryPicker } from './elsewhere';
import { HeadCount, mustered, Outcome } from './head-count';
import { Retinue } from './retinue';

export type Way = 'bestiary' | 'typed' | 'paste' | 'spreadsheet';

export function Ways({ onChoose }: { onChoose(way: Way): void }) {
  return (
    <ul class="list">
      <MenuItem
        icon="book"
        label="Bestiary"
        hint="Troops, monsters and your own creatures"
        onClick={() => onChoose('bestiary')}
      />
      <MenuItem
        icon="edit"
        label="Type one in"
        hint="Name, count, AC, Hit Dice and damage"
        onClick={() => onChoose('typed')}
      />
    </ul>
  );
}

interface Props {
  /** The flow closes itself afterwards, through `onClose`. */
  onAdd(recruits: Recruits[]): void;
  onClose(): void;
  title?: string;
  /** Skips the choice of a way. */
  way?: Way;
  /** Why these units cannot be taken, if they cannot. */
  refusal?(recruits: Recruits[]): string | undefined;
}

interface FormProps extends Props {
  recruits: Recruits;
  onChange(recruits: Recruits): void;
  /** Its figures are still to be entered, so they are not folded away. */
  isTyped?: boolean;
}

function RecruitsForm({ recruits, onChange, isTyped, onAdd, onClose, refusal }: FormProps) {
  const { name, count, creature } = recruits;
  const set = (patch: Partial<Recruits>) => onChange({ ...recruits, ...patch });
  const outcome = mustered({ ...recruits, name: unitName(recruits) }, musterSize.value, refusal);
  const { units, error } = outcome;
  const retinue = <Retinue unit={recruits} set={set} />;
  const stats = (
    <CreatureForm nameless creature={creature} onChange={(edited) => set({ creature: edited })}>
      {isTyped && retinue}
    </CreatureForm>
  );
  return (
    <Sheet
      title="New unit"
      tall={isTyped}
      onClose={onClose}
      footer={
        <>
          {(units.length > 1 || error) && <Outcome {...outcome} />}
          <Action
            main
            label={units.length > 1 ? `Add ${units.length} units` : 'Add unit'}
            disabled={!!error}
            onClick={() => onAdd(units)}
          />
        </>
      }
    >
      <TextField
        label="Name"
        placeholder="Such as Veterans"
        autofocus={isTyped && !name}
        value={name}
        onChange={(typed) => set({ name: typed, ...(isTyped && { creature: { ...creature, name: typed } }) })}
      />
      <HeadCount
        count={count}
        size={musterSize.value}
        onCount={(figures) => set({ count: figures })}
        onSize={(size) => (musterSize.value = size)}
      />
      {isTyped ? (
        stats
      ) : (
        <>
          <Fold title="Stats" hint={statLine(creature, settings.value.acStyle)}>
            {stats}
          </Fold>
          {retinue}
        </>
      )}
    </Sheet>
  );
}

/** Every way to raise units, for an army or as reinforcements. */
export function AddUnits({ title = 'Add units', onClose, ...props }: Props) {
  const { refusal = (units) => overcrowding(unitsIn(units)) } = props;
  const [way, setWay] = useState(props.way);
  const [picked, setPicked] = useState<Recruits | undefined>(undefined);
  const add = (units: Recruits[]) => {
    if (way === 'typed') unitDraft.write(null);
    props.onAdd(units);
    onClose();
  };
  const form = { refusal, onAdd: add, onClose };
  switch (way) {
    case undefined:
      return (
        <Sheet title={title} onClose={onClose}>
          <Ways onChoose={setWay} />
        </Sheet>
      );
    case 'typed':
      return <RecruitsForm {...form} isTyped recruits={unitDraft.read()} onChange={unitDraft.write} />;
    default:
      return (
        <>
          <BestiaryPicker onPick={setPicked} onClose={onClose} />
          {picked && (
            <RecruitsForm {...form} recruits={picked} onChange={setPicked} onClose={() => setPicked(undefined)} />
          )}
        </>
      );
  }
}
