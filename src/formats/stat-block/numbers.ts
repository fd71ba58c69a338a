const WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TENS = 'twenty thirty forty fifty sixty'.split(' ');

export const NUMBER_WORD = [...TENS, ...WORDS].join('|');

/** "3", "1,200" or "three". */
export function numberOf(text: string): number {
  const word = text.toLowerCase();
  const ten = TENS.indexOf(word);
  return ten >= 0 ? (ten + 2) * 10 : WORDS.indexOf(word) + 1 || Number(word.replace(/[, ]/g, ''));
}

/** The first whole number in the text, with its sign. */
export function firstNumber(text = ''): number | undefined {
  const found = /(- ?)?(\d{1,6})/.exec(text);
  return found ? (found[1] ? 0 - Number(found[2]) : Number(found[2])) : undefined;
}

export const within = (value: number | undefined, low: number, high: number): number | undefined =>
  value !== undefined && value >= low && value <= high ? value : undefined;

/** An object without its undefined entries, since a creature holds only what was stated. */
export const stated = <T extends object>(object: T): T =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
