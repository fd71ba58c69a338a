import './field.css';
import './choice.css';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: ComponentChildren])[];
  onChange(value: Value): void;
  hideLabel?: boolean;
  hint?: string;
}

/** One of a few, as a segmented row that wraps when it must. */
export function Choice<const Value>({ label, value, options, onChange, hideLabel, hint }: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'visually-hidden' : 'label'}>{label}</legend>
      <div class="choice">
        {options.map(([option, words]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {words}
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
