export { rollAttack } from './adapter/battle';
export { attackOdds, diceOdds, forecast } from './adapter/odds';
