import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon';

interface Props {
  icon: IconName;
  title: string;
  hint: string;
  onClick(): void;
  /** The sheet that it opens. */
  children?: ComponentChildren;
}

/** A line of a `.list` that does something. */
export function ButtonItem({ icon, title, hint, onClick, children }: Props) {
  return (
    <li>
      <button type="button" class="item" onClick={onClick}>
        <Icon name={icon} />
        <span class="grow">
          <b>{title}</b> <span class="hint">{hint}</span>
        </span>
      </button>
      {children}
    </li>
  );
}
