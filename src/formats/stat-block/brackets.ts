const step = (char: string): number => ('(['.includes(char) ? 1 : ')]'.includes(char) ? -1 : 0);

/** The text with all that stands inside brackets blanked out, so that positions still agree. */
export function masked(text: string): string {
  let depth = 0;
  return text.replace(/./gs, (char) => {
    const was = depth;
    depth = Math.max(0, depth + step(char));
    return was && depth ? '_' : char;
  });
}

/** Splits the text where the separator stands outside all brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  let from = 0;
  const parts = Array.from(masked(text).matchAll(separator), ({ 0: found, index }) => {
    const part = text.slice(from, index);
    from = index + found.length;
    return part;
  });
  return [...parts, text.slice(from)].map((part) => part.trim());
}

/** Where the text closes a bracket that it never opened, or −1. */
export const closesAt = (text: string): number =>
  masked(text)
    .replace(/[([]_*[)\]]/g, (pair) => '_'.repeat(pair.length))
    .search(/[)\]]/);

export const endsInBrackets = (text: string): boolean => /[([]_*$/.test(masked(text));
