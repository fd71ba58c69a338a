import { beasts, mounts } from './beasts';
import { characters } from './characters';
import { dragons, giants, humanoids, monsters, undead } from './monsters';
import { troops } from './troops';

/** Each kind is a filter, and they are listed in this order. */
export const bestiary = { humanoids, troops, undead, giants, dragons, monsters, mounts, beasts, characters };

export type Kind = keyof typeof bestiary;
