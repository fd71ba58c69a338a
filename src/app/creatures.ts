import type { ReadonlySignal } from '@preact/signals';
import type { Creature } from '../core/rules/creature';
import { isOwnCreature, type OwnCreature } from '../formats/schema';
import { CREATURES, newId } from '../storage/keys';
import { Shelf } from '../storage/shelf';

export const creatureShelf = new Shelf(CREATURES, isOwnCreature);

/** The referee's own creatures, oldest first. */
export const ownCreatures: ReadonlySignal<readonly OwnCreature[]> = creatureShelf.items;

/** Adds a creature, or replaces the one with this id. Returns the id. */
export function saveCreature(creature: Creature, id = newId()): string {
  creatureShelf.change(id, () => ({ id, creature }));
  return id;
}

/** Returns its undo. */
export const deleteCreature = (id: string): (() => void) => creatureShelf.remove(id);
