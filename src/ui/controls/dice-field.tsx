import './field.css';
import './dice-field.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { writeDice } from '../../core/dice/dice';
import { readDice } from '../../core/dice/notation';
import { printed } from '../../core/words';
import { Chip } from './chip';
import { DicePad } from './dice-pad';
import { Sheet } from './sheet';

interface Props {
  label: string;
  /** As `writeDice` writes it, or empty for none. */
  value: string;
  /** Called only with dice that read whole. */
  onChange(value: string): void;
  usual?: readonly string[];
  /** Offered on the pad, for dice that may be left out. */
  onClear?(): void;
  /** One button, with the chips in its sheet. */
  compact?: boolean;
}

const USUAL = ['1d4', '1d6', '1d8', '1d10', '2d6'];

/** A row of chips, with `children` as the last. */
export function UsualDice({
  value,
  onChange,
  usual = USUAL,
  children,
}: Omit<Props, 'label'> & { children?: ComponentChildren }) {
  return (
    <div class="usual-dice">
      {usual.map((dice) => (
        <Chip key={dice} on={dice === value} onClick={() => onChange(dice)}>
          {printed(dice)}
        </Chip>
      ))}
      {children}
    </div>
  );
}

/** Asks for dice, and closes once it has them. */
function DiceSheet({ onClose, ...field }: Props & { onClose(): void }) {
  const { label, value, onChange, onClear } = field;
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const read = readDice(typed ?? value);
  const choose = (dice: string) => {
    onChange(dice);
    onClose();
  };
  const enter = () => read.ok && choose(writeDice(read.value));
  const clear = () => {
    onClear?.();
    onClose();
  };
  return (
    <Sheet title={label} onClose={onClose}>
      <UsualDice {...field} onChange={choose} />
      <DicePad text={typed ?? value} untouched={typed === undefined} onChange={setTyped} onEnter={enter} />
      <div class="row">
        {onClear && (
          <button type="button" class="button" onClick={clear}>
            Remove
          </button>
        )}
        <button type="button" class="button main" disabled={!read.ok} onClick={enter}>
          Set
        </button>
      </div>
    </Sheet>
  );
}

/** Chips for the usual dice, and a pad for any others. */
export function DiceField(props: Props) {
  const { label, value, usual = USUAL, compact } = props;
  const [isTyping, setTyping] = useState(false);
  const isOther = value !== '' && !usual.includes(value);
  const shown = printed(value) || 'None';
  return (
    <fieldset class="field">
      <legend class="label">{label}</legend>
      {compact ? (
        <button
          type="button"
          class="input dice-value"
          aria-label={`${label}: ${shown}`}
          onClick={() => setTyping(true)}
        >
          {shown}
        </button>
      ) : (
        <UsualDice {...props}>
          <Chip on={isOther} onClick={() => setTyping(true)}>
            {isOther ? shown : 'Other'}
          </Chip>
        </UsualDice>
      )}
      {isTyping && <DiceSheet {...props} onClose={() => setTyping(false)} />}
    </fieldset>
  );
}
