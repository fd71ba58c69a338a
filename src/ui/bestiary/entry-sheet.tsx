import { useState } from 'preact/hooks';
import { armies, changeArmy, createArmy, newId } from '../../app/armies';
import { type Listing, noteRecent, recruit } from '../../app/bestiary';
import { notify } from '../../app/notices';
import { go } from '../../app/route';
import { limits } from '../../core/limits';
import type { Army } from '../../core/rules/army';
import { counted } from '../../core/words';
import { ButtonItem } from '../controls/button-item';
import { Icon } from '../controls/icon';
import { Sheet } from '../controls/sheet';
import { Stepper } from '../controls/stepper';
import { StatBlock } from './stat-block';

interface Props {
  listing: Listing;
  count?: number;
  onEdit(): void;
  onClose(): void;
}

/** A creature's figures, and the armies that it can join. */
export function EntrySheet({ listing, count: asked, onEdit, onClose }: Props) {
  const [count, setCount] = useState(asked);
  const recruits = recruit(listing, count);
  const enlist = (army?: Army) => {
    const unit = { ...recruits, id: newId() };
    const { id, name } = army ?? { id: createArmy(unit.name), name: 'a new army' };
    changeArmy(id, (old) => ({ ...old, units: [...old.units, unit] }));
    noteRecent(listing);
    onClose();
    notify(`${unit.count} ${unit.name} added to ${name}.`, { label: 'Open', run: () => go(`army/${id}`) });
  };
  return (
    <Sheet title={listing.creature.name} onClose={onClose}>
      <StatBlock {...listing} />
      <button type="button" class="button" onClick={onEdit}>
        <Icon name="edit" /> {listing.kind === 'yours' ? 'Edit' : 'Edit a copy'}
      </button>
      <h3>Add to an army</h3>
      <Stepper label="Figures" min={1} max={limits.figures} value={recruits.count} onChange={setCount} />
      <ul class="list">
        <ButtonItem icon="plus" title="New army" hint="Begin one with this unit" onClick={() => enlist()} />
        {armies.value.toReversed().map((army) => (
          <ButtonItem
            key={army.id}
            icon="banner"
            title={army.name}
            hint={counted(army.units.length, 'unit')}
            onClick={() => enlist(army)}
          />
        ))}
      </ul>
    </Sheet>
  );
}
