import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { printed } from '../../core/words';
import { ERASE, Keypad } from './keypad';

interface Props {
  min: number;
  max: number;
  /** Called only with a possible value. The pad is then empty again. */
  onEnter(value: number): void;
  /** Shown until the first key replaces it. */
  value?: number;
  /** The words on the main button. */
  action?: string;
  /** Offers ½, for a number that cannot be negative. */
  halves?: boolean;
  /** More buttons, beside the main one. */
  children?: ComponentChildren;
}

const LONGEST = 10;

function pressed(typed: string, key: string): string {
  if (key === ERASE) return typed.replace(/\.5$|.$/, '');
  if (key === '-') return typed.startsWith('-') ? typed.slice(1) : `-${typed}`;
  if (typed.includes('.') || typed.length >= LONGEST) return typed;
  return key === '.' ? `${typed || 0}.5` : (typed + key).replace(/^(-?)0(?=\d)/, '$1');
}

/** The app's own keypad, since a phone's may have no minus. */
export function NumberPad({ min, max, onEnter, value, action = 'Enter', halves, children }: Props) {
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const text = typed || String(value ?? '');
  // Adding 0 turns −0 into 0.
  const number = text ? Number(text) + 0 : Number.NaN;
  const range = `${printed(min)} to ${printed(max)}`;
  const isWrong = refused || number > Math.max(0, max) || number < Math.min(0, min);

  const press = (key: string) => {
    setRefused(false);
    setTyped((before) => pressed(before, key));
  };
  const enter = () => {
    const isPossible = number >= min && number <= max;
    setRefused(!isPossible);
    setTyped('');
    if (isPossible) onEnter(number);
  };

  const extra = min < 0 ? '-' : halves ? '.' : '';
  return (
    <div class="stack">
      <Keypad rows={[[...'123'], [...'456'], [...'789'], [extra, '0', ERASE]]} onKey={press} onEnter={enter}>
        {isWrong ? (
          <span class="error" role="alert">
            Must be {range}
          </span>
        ) : (
          <span class="hint">{range}</span>
        )}
        <span class={typed ? 'numeral' : 'numeral untouched'}>{printed(text) || '?'}</span>
      </Keypad>
      <div class="row">
        {children}
        <button type="button" class="button main" onClick={enter}>
          {action}
        </button>
      </div>
    </div>
  );
}
