import { d } from '../dice/dice';
import { canAttack, strike } from './attack';
import { foesOf, releaseLeaders } from './engagement';
import { canRally, rollDueChecks } from './nerve';
import { isOver, showOutcome, sideNames, sidesLeft } from './outcome';
import { actingSides, type Battle, sideOf, type Unit } from './state';
import type { Command, Table } from './table';
import { sideTallies } from './tally';

const D6 = d(1, 6);

/** Highest first. Tied sides share a turn or, by house rule, roll again among themselves. */
function orderOfTurns(table: Table, sides: readonly number[], rolls: number[], working?: string[]): number[][] {
  const { battle, dice } = table;
  for (const side of sides) rolls[side] = dice.total(D6, sideOf(battle, side).name, 'initiative');
  working?.push(sides.map((side) => `${sideOf(battle, side).name} ${rolls[side]}`).join(', '));
  const turns: number[][] = [];
  for (let face = 6; face > 0; face--) {
    let tied: number[] | undefined;
    for (const side of sides) if (rolls[side] === face) tied = tied ? [...tied, side] : [side];
    if (!tied) continue;
    if (tied.length > 1 && battle.house.ties === 'reroll') turns.push(...orderOfTurns(table, tied, [], working));
    else turns.push(tied);
  }
  return turns;
}

export function showTurn(battle: Battle): string {
  const acting = actingSides(battle);
  if (acting.length === 1) return `${sideNames(battle, acting)} to act`;
  return `${acting.length < battle.sides.length ? sideNames(battle, acting) : 'All sides'} act together`;
}

export const startRound: Command = (table) => {
  const { battle, log } = table;
  const sides = sidesLeft(battle);
  const rolls = battle.sides.map(() => 0);
  const working = log && [];
  battle.round++;
  battle.turns = battle.house.ties === 'always simultaneous' ? [sides] : orderOfTurns(table, sides, rolls, working);
  battle.initiative = rolls;
  for (const unit of battle.units) unit.acted = false;
  log?.tell({
    rule: 'round',
    title: `Round ${battle.round}`,
    working,
    outcome: `${showTurn(battle)}.`,
    strength: sideTallies(battle).map(({ standing }) => standing),
  });
};

export function flee({ battle, log }: Table, unit: Unit, why: string): void {
  unit.state = 'fled';
  releaseLeaders(battle, unit);
  log?.tell({ rule: 'rout', title: `${unit.name}: ${why}`, outcome: `${unit.standing} fled the field.` });
}

const PARTING = { parting: true };

function leaveRouted(table: Table, unit: Unit): void {
  for (const foe of foesOf(table.battle, unit)) {
    if (canAttack(foe) && unit.standing > 0) strike(table, foe, unit, PARTING);
  }
  if (unit.standing > 0) flee(table, unit, 'routed');
}

function withoutBeaten(battle: Battle, turns: Battle['turns']): Battle['turns'] {
  if (turns.length === 0) return turns;
  const left = sidesLeft(battle);
  if (left.length === battle.sides.length) return turns;
  return turns.map((turn) => turn.filter((side) => left.includes(side))).filter((turn) => turn.length > 0);
}

function passTurn(table: Table): void {
  const { battle, log } = table;
  if (isOver(battle)) {
    log?.tell({ rule: 'round', title: 'The battle is over', outcome: `${showOutcome(battle)}.` });
    return;
  }
  battle.turns = withoutBeaten(battle, battle.turns.slice(1));
  if (battle.turns.length === 0) startRound(table);
  else log?.tell({ rule: 'round', title: 'Next turn', outcome: `${showTurn(battle)}.` });
}

/** Those past rallying leave, due checks are rolled, the routed flee under parting attacks, and the next turn begins. */
export const endTurn: Command = (table) => {
  const { battle } = table;
  const acting = actingSides(battle);
  for (const unit of battle.units) {
    const isHopeless = unit.state === 'broken' && unit.standing > 0 && !canRally(battle, unit);
    if (isHopeless && acting.includes(unit.side) && unit.opening === 0) flee(table, unit, 'past rallying');
    unit.opening = 0;
    rollDueChecks(table, unit);
  }
  for (const unit of battle.units) if (unit.state === 'routed' && unit.standing > 0) leaveRouted(table, unit);
  passTurn(table);
};
