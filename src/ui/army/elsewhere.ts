import { lazy } from '../controls/lazy';

// The ways in and out of an army, each of which loads on use.

export const BestiaryPicker = lazy(async () => (await import('../bestiary/picker')).BestiaryPicker);
export const ShareSheet = lazy(async () => (await import('../share/share-sheet')).ShareSheet);
export const ReceiveSheet = lazy(async () => (await import('../share/receive-sheet')).ReceiveSheet);
