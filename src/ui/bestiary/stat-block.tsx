import './stat-block.css';
import type { Listing } from '../../app/bestiary';
import { settings } from '../../app/settings';
import type { Routine } from '../../core/rules/creature';
import { type Spell, spellName } from '../../core/rules/spell';
import { showRoutine, statLine } from '../../core/rules/stat-line';
import { statsOf } from '../../core/rules/stats';
import { capitalised, signed } from '../../core/words';
import { showSaves } from '../creature/saves-fields';

const showWeapon = (routine?: Routine) => routine?.name && `${routine.name}, ${showRoutine(routine)}`;
const showSpell = (spell: Spell) => `${spellName(spell)}${spell.uses ? ` ×${spell.uses}` : ''}`;

export function StatBlock({ creature, mount, notes }: Listing) {
  const { acStyle } = settings.value;
  const { melee, missile, move, size, tags = [], immune, spells, charisma, wage } = creature;
  const facts = {
    Melee: showWeapon(melee),
    Missile: showWeapon(missile),
    Saves: showSaves(statsOf(creature).saves),
    Move: move && `${move}′ a round`,
    Nature: [size, ...tags].filter(Boolean).join(', '),
    Immune: immune?.join(', '),
    Powers: spells?.map(showSpell).join(', '),
    Leader: charisma && `${signed(charisma)} to morale`,
    Mount: mount && `${mount.name}: ${statLine(mount, acStyle)}`,
    Wage: wage && `${wage} gp a month`,
    Notes: notes,
  };
  return (
    <div class="card stat-block">
      <b>{statLine(creature, acStyle)}</b>
      <dl>
        {Object.entries(facts).map(
          ([label, fact]) =>
            !!fact && (
              <div key={label}>
                <dt class="label">{label}</dt>
                <dd>{capitalised(fact)}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}
