import './keypad.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon';

export const ERASE = 'Backspace';

const NAMES: Record<string, string> = { [ERASE]: 'Erase', '-': 'Minus', '+': 'Plus', '*': 'Times', '.': 'And a half' };
const FACES: Record<string, ComponentChildren> = { [ERASE]: <Icon name="erase" />, '-': '−', '*': '×', '.': '½' };

interface Props {
  /** Rows of keys, each named as on a keyboard. An empty name leaves a gap. */
  rows: readonly (readonly string[])[];
  onKey(key: string): void;
  onEnter(): void;
  /** What has been typed so far. */
  children: ComponentChildren;
}

/** The keys of the number pad and the dice pad. A real keyboard works them too, unless it is busy elsewhere. */
export function Keypad({ rows, onKey, onEnter, children }: Props) {
  const display = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { key, target } = event;
      if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return;
      const isElsewhere = target !== document.body && target.closest('dialog') !== display.current?.closest('dialog');
      if (isElsewhere || target.matches('textarea, .input')) return;
      if (rows.flat().includes(key)) {
        onKey(key);
        display.current?.focus({ preventScroll: true });
      } else if (key === 'Enter' && !target.matches('button, a, summary')) onEnter();
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });

  return (
    <div class="keypad">
      <div class="keypad-display" ref={display} tabIndex={-1} aria-live="polite">
        {children}
      </div>
      {rows.map((row) => (
        <div key={row.join()} class="keypad-row">
          {row.map((key) =>
            key ? (
              <button key={key} type="button" class="button" aria-label={NAMES[key]} onClick={() => onKey(key)}>
                {FACES[key] ?? key}
              </button>
            ) : (
              <span />
            ),
          )}
        </div>
      ))}
    </div>
  );
}
