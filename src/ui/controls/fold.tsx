import './fold.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from './icon';

interface Props {
  title: ComponentChildren;
  /** What is inside, in a few words. */
  hint?: string;
  /** Whether it starts unfolded. */
  open?: boolean;
  children: ComponentChildren;
}

/** What is rarely needed, folded away. Its content is drawn only while it is open. */
export function Fold({ title, hint, open = false, children }: Props) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class="grow">
          {title} {hint && <span class="hint">{hint}</span>}
        </span>
        <Icon name={isOpen ? 'up' : 'down'} />
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
