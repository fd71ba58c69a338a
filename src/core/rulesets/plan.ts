import { type Dice, least, repeated, showDice } from '../dice/dice';
import type { Roller } from '../dice/roller';
import { type Health, type Taking, takeDamage } from '../rules/casualties';
import { counted } from '../words';
import type { RulesetId } from './registry';

/** So many damage rolls, each of which deals at least 1. */
export interface Blows {
  readonly dice: Dice;
  readonly count: number;
}

/** One part of an attack: so many tries, perhaps a check, and an amount for each success. */
export interface Strike {
  /** Who strikes, where it is not the figures themselves: "mounts". */
  readonly label: string;
  readonly tries: number;
  /** The least face of a d20 that succeeds. With null, every try does. */
  readonly needs: number | null;
  readonly each: readonly Blows[];
  /** The head count's share: damage × `times` ÷ `over`. */
  readonly times: number;
  readonly over: number;
  /** The circumstances' share, applied after that. */
  readonly multiplier: number;
}

/**
 * An attack as data. The roller, real dice, the odds and the sentence on screen all read it.
 * Taken as 'blows', each success is scaled and lands by itself, strike by strike. Otherwise each strike's total is
 * scaled, and their sum lands once.
 */
export interface Plan {
  /** The rules that it follows, which are man-to-man's when few are left. */
  readonly rule: RulesetId;
  readonly figures: number;
  readonly strikes: readonly Strike[];
  readonly taking: Taking;
}

/** Rounds down a figure that floating point may have left a hair under a whole number. */
export const roundedDown = (value: number): number => Math.floor(value + 1e-9);

const shareOf = ({ times, over }: Strike, rolled: number) => Math.floor((rolled * times) / over);

export const scaled = (strike: Strike, rolled: number): number =>
  roundedDown(shareOf(strike, rolled) * strike.multiplier);

function showBlows({ dice, count }: Blows, successes: number): string {
  const blows = count * successes;
  if (dice.terms.length === 0)
    return blows === 1 ? `${Math.max(1, dice.plus)}` : `${blows} × ${Math.max(1, dice.plus)}`;
  if (least(dice) >= 1) return showDice(repeated(dice, blows));
  return `${blows === 1 ? '' : `${blows} of `}${showDice(dice)} (at least 1)`;
}

const showEach = ({ each }: Strike, successes: number) => each.map((blows) => showBlows(blows, successes)).join(' + ');

const showShare = ({ times, over }: Strike) =>
  times === over ? '' : ` × ${times % over === 0 ? times / over : `${times}/${over}`}`;
const showMultiplier = ({ multiplier }: Strike) => (multiplier === 1 ? '' : ` × ${Number(multiplier.toFixed(3))}`);
const showLabel = ({ label }: Strike) => label && `${label}: `;
const showTries = ({ tries, needs }: Strike) => `${tries === 1 ? 'd20' : `${tries} rolls`} for ${needs}+`;

function showStrike(strike: Strike): string {
  const each = showEach(strike, 1);
  const scale = showShare(strike) + showMultiplier(strike);
  const amount = scale && /[+−]/.test(each) ? `(${each})${scale}` : each + scale;
  return showLabel(strike) + (strike.needs === null ? amount : `${showTries(strike)}, ${amount} a hit`);
}

/** What will be rolled: "6d8 × 17/20", "3 rolls for 15+, 30 a hit". */
export const showPlan = ({ strikes }: Plan): string => strikes.map(showStrike).join('; ');

function showSum(strike: Strike, successes: number, rolled: number, dealt: number): string {
  const each = showEach(strike, successes);
  const step = (scale: string, result: number) => scale && `,${scale} = ${result}`;
  const steps = step(showShare(strike), shareOf(strike, rolled)) + step(showMultiplier(strike), dealt);
  const sum = (each === `${rolled}` ? each : `${each} = ${rolled}`) + steps;
  if (strike.needs === null) return showLabel(strike) + sum;
  const hits = strike.tries > 1 ? counted(successes, 'hit') : successes ? 'hit' : 'miss';
  return `${showLabel(strike)}${showTries(strike)}: ${hits}${successes ? `, ${sum}` : ''}`;
}

function rollEach({ each }: Strike, successes: number, roller: Roller, who: string): number {
  let rolled = 0;
  for (const { dice, count } of each) rolled += roller.damage(dice, count * successes, who, 'damage');
  return rolled;
}

/** Rolls an attack and lands it on `target`. Returns all the damage, wasted or not; the sums go to `working`. */
export function rollPlan(plan: Plan, roller: Roller, who: string, target: Health, working?: string[]): number {
  const byBlow = plan.taking === 'blows';
  let damage = 0;
  for (const strike of plan.strikes) {
    const { tries, needs } = strike;
    const successes = needs === null ? tries : roller.successes(tries, needs, who, 'to hit');
    let rolled = 0;
    let dealt = 0;
    if (byBlow) {
      for (let hit = 0; hit < successes; hit++) {
        const blow = rollEach(strike, 1, roller, who);
        const landed = scaled(strike, blow);
        takeDamage(target, 'blows', landed);
        rolled += blow;
        dealt += landed;
      }
    } else if (successes > 0) {
      rolled = rollEach(strike, successes, roller, who);
      dealt = scaled(strike, rolled);
    }
    working?.push(showSum(strike, successes, rolled, dealt));
    damage += dealt;
  }
  if (!byBlow) takeDamage(target, plan.taking, damage);
  if (damage > 0 && plan.strikes.length > 1) working?.push(`${damage} in all`);
  return damage;
}
