/** How much of a unit is left. `wounds` is damage that has felled nobody yet. */
export interface Health {
  readonly hp: number;
  standing: number;
  wounds: number;
}

/**
 * How damage becomes casualties. It is divided by hit points, and the rest is discarded or kept as wounds (Diaz);
 * or each blow fells at most one figure; or it comes off one pool for the unit (Schroeder).
 */
export type Taking = 'discard' | 'keep' | 'blows' | 'pool';

export const hitPointsLeft = ({ hp, standing, wounds }: Health): number => Math.floor(standing * hp) - wounds;

/** The most wounds that so many figures can carry and all stay standing. */
export const mostWounds = (figures: number, hp: number): number => figures * (Math.floor(hp) - 1);

/** Sets the head count, and drops any wounds that so many cannot carry. */
export function recount(health: Health, standing: number): void {
  health.standing = standing;
  health.wounds = Math.min(health.wounds, mostWounds(standing, health.hp));
}

export const removeFigures = (health: Health, figures: number): void =>
  recount(health, Math.max(0, health.standing - figures));

function setHitPoints(health: Health, left: number): void {
  health.standing = Math.ceil(left / health.hp);
  health.wounds = Math.floor(health.standing * health.hp) - left;
}

/** A blow lands on the worst wounded figure. Any wounds beyond what it can carry belong to others, and stay. */
function takeBlow(health: Health, damage: number): void {
  const hp = Math.floor(health.hp);
  const carried = Math.min(health.wounds, hp - 1);
  if (carried + damage < hp) {
    health.wounds += damage;
  } else {
    health.standing--;
    health.wounds -= carried;
  }
}

const discards = (health: Health, taking: Taking) => taking === 'discard' && health.standing > 1;

export function takeDamage(health: Health, taking: Taking, damage: number): void {
  if (damage <= 0 || health.standing === 0) return;
  if (taking === 'blows') takeBlow(health, damage);
  else if (discards(health, taking)) removeFigures(health, Math.floor(damage / health.hp));
  else setHitPoints(health, Math.max(0, hitPointsLeft(health) - damage));
}

/** Healing closes wounds first, then raises the fallen up to `start`: whole, where the rest would be discarded. */
export function heal(health: Health, taking: Taking, points: number, start: number): void {
  const spare = points - health.wounds;
  if (spare <= 0) {
    health.wounds -= points;
  } else if (taking === 'discard' && start > 1) {
    health.standing = Math.min(start, health.standing + Math.floor(spare / health.hp));
    health.wounds = 0;
  } else {
    setHitPoints(health, Math.min(Math.floor(start * health.hp), hitPointsLeft(health) + points));
  }
}
