import { lazy } from '../controls/lazy';

// The ways in and out of an army, each of which loads on use.

export const BestiaryPicker = lazy(async () => (await import('../bestiary/picker')).BestiaryPicker);
export const ShareSheet = lazy(async () => (await import('../share/share-sheet')).ShareSheet);
export const ReceiveSheet = lazy(async () => (await import('../share/receive-sheet')).ReceiveSheet);
export const PasteSheet = lazy(async () => (await import('../paste/paste-sheet')).PasteSheet);
export const SpreadsheetSheet = lazy(async () => (await import('../spreadsheet/spreadsheet-sheet')).SpreadsheetSheet);
