import { Icon, type IconName } from './icon';

interface Props {
  to: string;
  icon: IconName;
  title: string;
  hint: string;
}

/** A line of a `.list` that leads to another screen. */
export function LinkItem({ to, icon, title, hint }: Props) {
  return (
    <li>
      <a class="item" href={`#/${to}`}>
        <Icon name={icon} />
        <span class="grow">
          <b>{title}</b> <span class="hint">{hint}</span>
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}
