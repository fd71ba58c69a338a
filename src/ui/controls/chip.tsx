import './chip.css';
import type { ComponentChildren } from 'preact';

interface Props {
  /** Left out for a chip that acts and is not a toggle. */
  on?: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** Chips go in a `.row`, which wraps, or a `.chips`, which scrolls sideways. */
export function Chip({ on, ...button }: Props) {
  return <button type="button" class="chip" aria-pressed={on} {...button} />;
}
