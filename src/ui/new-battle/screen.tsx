import { useState } from 'preact/hooks';
import { armies, armiesLoaded } from '../../app/armies';
import { beginBattle } from '../../app/play';
import { settings } from '../../app/settings';
import { checkArmies, type Host } from '../../core/battle/muster';
import { limits } from '../../core/limits';
import type { Army } from '../../core/rules/army';
import { listed } from '../../core/words';
import { Samples } from '../battles/samples';
import { Fold } from '../controls/fold';
import { Page } from '../controls/page';
import { HouseRulesItem } from '../house-rules/item';
import { ArmyItem, nameOf } from './army-item';
import { RulesetList } from './ruleset-list';

/** Sides need names that tell them apart, as when an army fights itself. */
function asSides(chosen: readonly Army[]): Host[] {
  const names = chosen.map(nameOf);
  return chosen.map((army, side) => {
    const earlier = names.slice(0, side).filter((name) => name === nameOf(army)).length;
    return { name: nameOf(army) + (earlier ? ` (${earlier + 1})` : ''), units: army.units };
  });
}

function NoArmies() {
  return (
    <Page title="New battle" back="battles">
      <p class="empty">A battle needs armies. Make your first, or try a sample.</p>
      <a class="button primary" href="#/armies/new">
        New army
      </a>
      <Samples />
    </Page>
  );
}

/** `path` holds the ids of armies to start with. */
export function Screen({ path }: { path: string[] }) {
  const [picks, setPicks] = useState<readonly string[]>();
  const all = armies.value;
  if (!armiesLoaded.value) return null;
  if (all.length === 0) return <NoArmies />;

  const ready = all.filter(({ units }) => units.length > 0).map(({ id }) => id);
  const obvious = ready.length <= 2 && path.length < 2 ? [...new Set([...path, ...ready])] : path;
  const chosen = (picks ?? obvious).flatMap((id) => all.find((army) => army.id === id) ?? []).slice(0, limits.sides);
  const ids = chosen.map(({ id }) => id);
  const sides = asSides(chosen);
  const checked = checkArmies(sides);
  const { ruleset, house } = settings.value;

  const names = sides.map(({ name }) => name);
  const begin = () => beginBattle(names.length > 2 ? listed(names) : names.join(' against '), sides, ruleset, house);
  const choices = (
    <ul class="list" aria-label="Your armies">
      {all.map((army) => (
        <ArmyItem key={army.id} army={army} onClick={() => setPicks([...ids, army.id])} />
      ))}
    </ul>
  );

  return (
    <Page
      title="New battle"
      back="battles"
      footer={
        <button type="button" class="button main" disabled={!checked.ok} onClick={begin}>
          Start battle
        </button>
      }
    >
      <h2>Sides</h2>
      {sides.length > 0 && (
        <ul class="list" aria-label="Sides">
          {sides.map((army, side) => (
            <ArmyItem key={side} army={army} side={side} onClick={() => setPicks(ids.toSpliced(side, 1))} />
          ))}
        </ul>
      )}
      {sides.length < 2 ? (
        <>
          <p class="hint">
            Tap an army for the {sides[0] ? 'second side. It can be the same one again.' : 'first side.'}
          </p>
          {choices}
        </>
      ) : (
        sides.length < limits.sides && (
          <Fold title="Add another side" hint="up to eight">
            {choices}
          </Fold>
        )
      )}
      {sides.length > 1 && !checked.ok && (
        <p class="error" role="alert">
          {checked.error}
        </p>
      )}
      <h2>Rules</h2>
      <RulesetList />
      <ul class="list">
        <HouseRulesItem house={house} />
      </ul>
    </Page>
  );
}
