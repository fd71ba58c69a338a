import './switch.css';

interface Props {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
  hint?: string;
  disabled?: boolean;
}

export function Switch({ label, on, onChange, hint, disabled }: Props) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      disabled={disabled}
      onClick={() => onChange(!on)}
    >
      <span class="grow">
        {label} {hint && <span class="hint">{hint}</span>}
      </span>
      <span class="switch-track" />
    </button>
  );
}
