import type { Dice } from './dice';

/** Rolls one fair die. */
export type Die = (sides: number) => number;

/** Like dice as they fell. `needs` is the least face that counts as a success. */
export interface Thrown {
  readonly sides: number;
  readonly faces: number[];
  readonly needs?: number;
}

/** Every roll in the game goes through here. `who` and `why` name it for players who roll their own dice. */
export class Roller {
  /** With a `tray`, the faces are kept until `gather` is called. A forecast has none. */
  constructor(
    private readonly die: Die,
    private readonly tray?: Thrown[],
  ) {}

  total(dice: Dice, _who: string, _why: string): number {
    return this.sum(dice);
  }

  /** The sum of so many blows, each of which deals at least 1. */
  damage(dice: Dice, blows: number, _who: string, _why: string): number {
    let total = 0;
    for (let blow = 0; blow < blows; blow++) total += Math.max(1, this.sum(dice));
    return total;
  }

  /** How many of so many d20 show `needs` or more. */
  successes(tries: number, needs: number, _who: string, _why: string): number {
    let count = 0;
    for (let i = 0; i < tries; i++) if (this.keep(20, this.die(20), needs) >= needs) count++;
    return count;
  }

  gather(): Thrown[] {
    return this.tray?.splice(0) ?? [];
  }

  protected keep(sides: number, face: number, needs?: number): number {
    if (this.tray) {
      const last = this.tray.at(-1);
      if (last?.sides === sides && last.needs === needs) last.faces.push(face);
      else this.tray.push(needs === undefined ? { sides, faces: [face] } : { sides, faces: [face], needs });
    }
    return face;
  }

  private sum({ terms, plus }: Dice): number {
    let total = plus;
    for (const { count, sides, times } of terms) {
      for (let i = 0; i < count; i++) total += times * this.keep(sides, this.die(sides));
    }
    return total;
  }
}
