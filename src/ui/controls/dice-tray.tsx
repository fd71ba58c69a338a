import './dice-tray.css';
import type { Thrown } from '../../core/dice/roller';

/** The dice as they fell. Of those with a number to beat, the failures are pale. */
export function DiceTray({ dice, most = 12 }: { dice: readonly Thrown[]; most?: number }) {
  const count = dice.reduce((sum, { faces, more = 0 }) => sum + faces.length + more, 0);
  const shown = dice.flatMap((like) => like.faces.slice(0, most).map((face) => ({ ...like, face }))).slice(0, most);
  if (count === 0) return null;
  const more = count > shown.length ? `+${count - shown.length} more` : '';
  return (
    <span class="dice-tray" role="img" aria-label={`Dice: ${shown.map(({ face }) => face).join(', ')} ${more}`}>
      {shown.map(({ sides, face, needs = 0 }) => (
        <b class={`d${sides} ${face < needs ? 'miss' : ''}`}>{face}</b>
      ))}
      {more && <span class="hint">{more}</span>}
    </span>
  );
}
