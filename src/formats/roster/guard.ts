/** What a spreadsheet would run as a formula, or turn into a date, a time or a number. */
const UNSAFE =
  /^'*(?:[\s=+@＝＋＠－-]|\d[\d\s/.,:%e-]*(?:[ap]m)?$|(?:\d+[\s/-]*)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[\s/.,-]*\d[\d\s/,-]*$|\d+[\s/-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}$|true$|false$)/i;

/** An apostrophe before such a cell keeps it text. */
export const guarded = (text: string): string => (UNSAFE.test(text) ? `'${text}` : text);

export const unguarded = (cell: string): string => (cell.startsWith("'") && UNSAFE.test(cell) ? cell.slice(1) : cell);
