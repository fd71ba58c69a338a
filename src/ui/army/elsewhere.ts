import { lazy } from '../controls/lazy';

// The ways in and out of an army, each of which loads on use.

export const BestiaryPicker = lazy(async () => (await import('../bestiary/picker')).BestiaryPicker);
