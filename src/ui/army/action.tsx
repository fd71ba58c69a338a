import { Icon, type IconName } from '../controls/icon';

interface Props {
  label: string;
  icon?: IconName;
  onClick(): void;
  main?: boolean;
  /** Shows the icon alone. */
  quiet?: boolean;
  disabled?: boolean;
}

export function Action({ label, icon, main, quiet, ...button }: Props) {
  return (
    <button
      type="button"
      class={main ? 'button main' : quiet ? 'button quiet' : 'button'}
      aria-label={quiet ? label : undefined}
      {...button}
    >
      {icon && <Icon name={icon} />}
      {!quiet && label}
    </button>
  );
}

/** A line of a `.list` that does something. */
export function MenuItem({ label, icon, hint, onClick }: Props & { icon: IconName; hint?: string }) {
  return (
    <li>
      <button type="button" class="item" onClick={onClick}>
        <Icon name={icon} />
        <span class="grow">
          <b>{label}</b> {hint && <span class="hint">{hint}</span>}
        </span>
      </button>
    </li>
  );
}
