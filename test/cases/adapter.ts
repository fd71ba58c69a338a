export { rollAttack } from './adapter/battle';
export { diceOdds } from './adapter/odds';
