import './table.css';
import './page.css';
import type { ComponentChildren } from 'preact';
import { Icon } from './icon';

interface Props {
  title: string;
  /** The place that the back arrow leads to, such as "armies". */
  back?: string;
  /** Small buttons beside the title. */
  actions?: ComponentChildren;
  /** Main buttons, docked above the bar. */
  footer?: ComponentChildren;
  /** Uses the width of a tablet, for two `.panes` or a table. */
  wide?: boolean;
  children: ComponentChildren;
}

export function Page({ title, back, actions, footer, wide, children }: Props) {
  return (
    <div class={wide ? 'page wide fill' : 'page fill'}>
      <div class="scroll">
        <header class="page-head">
          {back !== undefined && (
            <a class="button quiet" href={`#/${back}`} aria-label="Back">
              <Icon name="back" />
            </a>
          )}
          <h1>{title}</h1>
          {actions}
        </header>
        <div class="page-body stack">{children}</div>
      </div>
      {footer && <div class="dock row">{footer}</div>}
    </div>
  );
}
