import { type Listing, noteRecent, recruit } from '../../app/bestiary';
import type { Recruits } from '../../core/rules/army';
import { Sheet } from '../controls/sheet';
import { Finder } from './finder';

interface Props {
  /** The caller closes the sheet, or leaves it open for more. */
  onPick(recruits: Recruits): void;
  onClose(): void;
}

export function BestiaryPicker({ onPick, onClose }: Props) {
  const pick = (listing: Listing, count?: number) => {
    noteRecent(listing);
    onPick(recruit(listing, count));
  };
  return (
    <Sheet title="Bestiary" tall onClose={onClose}>
      <Finder autofocus onChoose={pick} />
    </Sheet>
  );
}
