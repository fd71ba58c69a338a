import type { Recruits } from '../rules/army';
import { type Plan, showPlan } from '../rulesets/plan';
import type { RulesetId } from '../rulesets/registry';
import { counted } from '../words';
import { planAttack } from './attack-plan';
import { muster } from './muster';
import { unitOf } from './state';

/** One strike of an attack, against each AC. */
export interface DamageRow {
  /** "melee", "mounts: 3 rolls, 30 a hit". */
  readonly heading: string;
  /** The damage to roll or, where there is an attack roll, what it needs: "6d8 × 5", "15+". */
  readonly cells: readonly string[];
  /** How often the routine makes this same strike, as with two claws. */
  times: number;
}

function rowsOf(plans: readonly Plan[], weapon: string): DamageRow[] {
  const rows = new Map<string, DamageRow>();
  for (const [index, { label, needs, tries }] of plans[0]?.strikes.entries() ?? []) {
    const amounts: string[] = [];
    const cells: string[] = [];
    for (const plan of plans) {
      const strike = plan.strikes[index];
      if (!strike) throw new Error('An attack has the same strikes against every AC');
      const amount = showPlan({ ...plan, strikes: [{ ...strike, label: '', needs: null }] });
      amounts.push(amount);
      cells.push(needs === null ? amount : `${strike.needs}+`);
    }
    const heading = (label || weapon) + (needs === null ? '' : `: ${counted(tries, 'roll')}, ${amounts[0]} a hit`);
    const key = `${heading} ${cells}`;
    rows.set(key, { heading, cells, times: (rows.get(key)?.times ?? 0) + 1 });
  }
  return [...rows.values()];
}

/** What a unit with so many figures standing rolls against each ascending AC, read from its real attack plans. */
export function damageTable(unit: Recruits, standing: number, ruleset: RulesetId, acs: readonly number[]): DamageRow[] {
  const targets = acs.map((ac) => ({ name: '', count: 2, creature: { name: '', ac, hp: 1, melee: { damage: [] } } }));
  const hosts = [targets, [unit]].map((units) => ({ name: '', units }));
  const battle = muster(hosts, ruleset);
  const attacker = { ...unitOf(battle, acs.length), standing };
  return [false, true].flatMap((missile) => {
    const plans = acs.map((_, target) => planAttack(battle, attacker, unitOf(battle, target), { missile }));
    return rowsOf(plans, missile ? 'missile' : 'melee');
  });
}
