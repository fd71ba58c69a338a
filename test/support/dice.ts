import type { Die } from '../../src/core/dice/roller';

/** A die that shows these faces in turn. It throws when they run out, or when one does not fit the die asked for. */
export function scriptedDie(faces: readonly number[]): Die & { left: number[] } {
  const left = [...faces];
  const die = (sides: number) => {
    const face = left.shift();
    if (face === undefined) throw new Error(`A d${sides} was rolled after the ${faces.length} scripted faces.`);
    if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  };
  return Object.assign(die, { left });
}

export const repeat = (count: number, face: number): number[] => Array(count).fill(face);
