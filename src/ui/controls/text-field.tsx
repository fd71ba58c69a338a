import './field.css';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  /** Called at each keystroke. */
  onChange(value: string): void;
  /** Makes it a box of so many lines. */
  rows?: number;
  type?: 'text' | 'search';
  placeholder?: string;
  maxLength?: number;
  autofocus?: boolean;
  hideLabel?: boolean;
  hint?: string;
  error?: string;
}

export function TextField({ label, onChange, rows, type = 'text', hideLabel, hint, error, ...rest }: Props) {
  const id = useId();
  const note = error || hint;
  const shared = {
    ...rest,
    id,
    class: 'input',
    autocomplete: 'off',
    'aria-invalid': Boolean(error),
    'aria-describedby': note ? `${id}-note` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  // Lines that come from a keyboard's own clipboard would otherwise be typed in, and read again, one by one.
  const takeLinesAtOnce = (event: InputEvent & { currentTarget: HTMLTextAreaElement }) => {
    const { inputType, data, cancelable, currentTarget: box } = event;
    if (inputType !== 'insertText' || !cancelable || rest.maxLength || !data?.includes('\n')) return;
    event.preventDefault();
    box.setRangeText(data, box.selectionStart, box.selectionEnd, 'end');
    onChange(box.value);
  };
  return (
    <div class="field">
      <label class={hideLabel ? 'visually-hidden' : 'label'} for={id}>
        {label}
      </label>
      {rows ? (
        <textarea rows={rows} onBeforeInput={takeLinesAtOnce} {...shared} />
      ) : (
        <input type={type as 'text'} {...shared} />
      )}
      {note && (
        <p id={`${id}-note`} class={error ? 'error' : 'hint'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}
