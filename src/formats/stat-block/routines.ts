import type { Routine } from '../../core/rules/creature';
import { type Blow, DICE, readBlow } from './blows';
import { masked, splitOutside } from './brackets';

/** The ways that a creature can attack, in the order printed. */
export interface Choice extends Routine {
  readonly shoots: boolean;
}

const MISSILE =
  /(?<!el)bows?\b|sling|javelin|dart|arrow|\bbolts?\b|\brocks?\b|boulder|thrown|hurl|missile|spikes\b|musket|arquebus/i;
const OR = /,? \bor\b:? |; ?(?=or )/gi;
const AND = /[,/&;]| and |(?<=\)) ?(?:\+|plus\b)(?= ?\d* ?x? ?[a-z ]+\()|(?<=[a-z]) \+ (?=\d+ [a-z])/gi;

const repeat = (damage: string, count = 1): string[] => Array(count).fill(damage);

/** "[2 × claw, 1 × bite] or breath" as its choices, each a list of blows. */
function choicesIn(text: string, list: 'attacks' | 'damage'): Blow[][] {
  const plain = text
    .replace(/^(\d+) (?:or|to) \d+(?= ?[a-z])/i, '$1')
    // A dragon's breath takes the place of its bite alone: "2d10 or breath/1d6".
    .replace(/ or breath(?= ?[/,] ?\d)/i, '');
  return splitOutside(plain, OR).map((choice) => {
    const open = choice
      .replace(/^\[(.*)\]/, '$1')
      .replace(/^\d+ \(([a-z\d][^()]*[a-z])\)$/i, (all, inner) =>
        /[,/]| and /.test(inner) && !DICE.test(inner) && !/ or /.test(inner) ? inner : all,
      );
    return splitOutside(open, AND)
      .filter(Boolean)
      .map((blow) => readBlow(blow, list));
  });
}

const stem = ({ text }: Blow): string | undefined => /[a-z]{3,}?(?=e?s?\b)/i.exec(text)?.[0].toLowerCase();

/** Books print damage once for each attack, or once for each kind: "2 claws, 1 bite" with "1d6, 2d6". */
function paired(attacks: readonly Blow[], damage: readonly Blow[]): string[] {
  const total = attacks.reduce((sum, { count = 1 }) => sum + count, 0);
  const spelledOut = damage.length >= total || damage.length > attacks.length || damage.some(({ count }) => count);
  return damage.flatMap((blow, at) => {
    if (!blow.damage) return [];
    const word = stem(blow);
    const kind = attacks.find((attack) => word && stem(attack) === word) ?? attacks[at];
    const each = damage.length === 1 && /\beach\b/.test(blow.text) ? total : kind?.count;
    return repeat(blow.damage, blow.count ?? (spelledOut ? 1 : each));
  });
}

function choiceOf(damage: string[], blows: readonly Blow[]): Choice {
  const words = blows.map(({ text }) => text.replace(/ or .*/, '')).filter((text) => /[a-z]{3}/i.test(text));
  const text = words.join(' ');
  const bonus = /(?:^|[a-z] |\()(\+\d+) ?(?:\(\d*d|melee|missile|to hit|,)/i.exec(text)?.[1];
  const edge = /silver/i.test(text)
    ? 'silver'
    : /magic(?:al)? (?:sword|weapon|axe|spear|mace)/i.test(text)
      ? 'magic'
      : undefined;
  const shoots =
    words.some((word) => MISSILE.test(word)) &&
    words.every((word) => MISSILE.test(word) || (DICE.test(word) && words.length === 2));
  return { damage, shoots, ...(bonus && { bonus: Number(bonus) }), ...(edge && { edge }) };
}

/** A block's choices of attack, from its attacks, its damage, or both. None where it prints no damage. */
export function readChoices(attacks = '', damage = ''): Choice[] {
  // "2 claws, 1 bite (1d4/1d4/1d8)" keeps its damage in one bracket.
  const gathered = /^([^()]*)\(([^()]*\d ?[/,] ?\d+[d-]\d[^()]*)\)/.exec(attacks);
  if (gathered && !damage && !/^1 ?x? [a-z ]+$|^[a-z ]+$/i.test(gathered[1] ?? ''))
    return readChoices(gathered[1]?.trim(), gathered[2]);

  const kinds = choicesIn(attacks, 'attacks');
  // "1d6, 1d8, or 1d4" is three choices, where there is only one attack.
  const alone = /^1(?![\d-])[^,/]*$/.test(attacks) && /,.* or |\), /.test(masked(damage));
  const listed = choicesIn(alone ? splitOutside(damage, /,(?: or)?/g).join(' or ') : damage, 'damage');
  const fromDamage = listed.map((blows, at) => {
    const own =
      kinds[at] ??
      (kinds.length === 1 && kinds[0]?.length === 1 ? kinds[0].map(({ count }) => ({ text: '', count })) : []);
    return choiceOf(paired(own, blows), [...own, ...blows]);
  });
  const fromAttacks = kinds.map((blows) =>
    choiceOf(
      blows.flatMap(({ damage, count }) => (damage ? repeat(damage, count) : [])),
      blows,
    ),
  );
  const harmful = (choices: Choice[]) => choices.filter((choice) => choice.damage.length > 0);
  return harmful(fromDamage).length > 0 ? harmful(fromDamage) : harmful(fromAttacks);
}

/** How many attacks the first choice has, for a block that gives damage only "by weapon". */
export const attacksIn = (attacks = ''): number => choicesIn(attacks, 'attacks')[0]?.[0]?.count || 1;
