import type { AcStyle } from '../../core/rules/to-hit';
import type { AcSign } from '../../formats/stat-block/armour';
import { Icon } from '../controls/icon';

interface Props extends AcSign {
  /** "AC 6", or "AC" for a whole column. */
  what: string;
  onFlip(style: AcStyle): void;
}

/** How an armour class was taken and why, with one tap to take it the other way. */
export function AcFlip({ what, style, reason, onFlip }: Props) {
  const other = style === 'ascending' ? 'descending' : 'ascending';
  return (
    <div class="row">
      <p class="ac-reading" aria-live="polite">
        {what} is read as <b>{style}</b> <span class="hint">because {reason}</span>
      </p>
      <button type="button" class="button" aria-label={`Flip to ${other}`} onClick={() => onFlip(other)}>
        <Icon name="swap" /> Flip
      </button>
    </div>
  );
}
