import './dice-tray.css';
import { useMemo } from 'preact/hooks';
import type { Thrown } from '../../core/dice/roller';

const SHAPES: Record<number, string> = {
  4: 'M16 0 32 28H0z',
  6: 'M6 3h20q3 0 3 3v20q0 3-3 3H6q-3 0-3-3V6q0-3 3-3',
  8: 'm16 0 16 16-16 16L0 16z',
  10: 'm16 1 15 14v5L16 31 1 20v-5z',
  12: 'm16 1 15 11-6 18H7L1 12z',
  20: 'm16 0 14 8v16l-14 8-14-8V8z',
};
const ROUND = 'M16 1a15 15 0 1 0 .01 0';

/** The dice as they fell. Of those with a number to beat, successes are filled and failures are dashed. */
export function DiceTray({ dice, most = 12 }: { dice: readonly Thrown[]; most?: number }) {
  // Fresh elements for each throw start the tumble again.
  const throwKey = useMemo(() => ({ dice }), [dice]);
  const count = dice.reduce((sum, { faces, more = 0 }) => sum + faces.length + more, 0);
  const shown = dice.flatMap((like) => like.faces.slice(0, most).map((face) => ({ ...like, face }))).slice(0, most);
  if (count === 0) return null;
  const more = count > shown.length ? `+${count - shown.length} more` : '';
  return (
    <span
      key={throwKey}
      class="dice-tray"
      role="img"
      aria-label={`Dice: ${shown.map(({ face }) => face).join(', ')} ${more}`}
    >
      {shown.map(({ sides, face, needs }) => (
        <svg viewBox="-1 -1 34 34" class={needs === undefined ? '' : face >= needs ? 'hit' : 'miss'} aria-hidden="true">
          <path d={SHAPES[sides] ?? ROUND} />
          <text x="16" y={sides === 4 ? 24 : 21} font-size={face > 99 ? 12 : 15}>
            {face}
          </text>
        </svg>
      ))}
      {more && <span class="hint">{more}</span>}
    </span>
  );
}
