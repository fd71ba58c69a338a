import './new-battle.css';
import { changeSettings, settings } from '../../app/settings';
import { type RulesetId, rulesetIds, rulesets } from '../../core/rulesets/registry';
import { Choice } from '../controls/choice';

const LINES: Partial<Record<RulesetId, string>> = {
  detailed: 'No attack roll: damage dice by the chance to hit.',
  freeform: 'Three attack rolls, each for a third of the unit.',
  'combat-scale': 'A unit fights as one monster, with multiplied damage.',
  'man-to-man': 'Ordinary B/X: every figure rolls.',
};

/** The choice is remembered for the next battle. */
export function RulesetList() {
  return (
    <div class="ruleset-list">
      <Choice
        label="Ruleset"
        hideLabel
        value={settings.value.ruleset}
        options={rulesetIds.map((id) => [
          id,
          <>
            <b>{rulesets[id].name}</b> <small>{LINES[id]}</small>
          </>,
        ])}
        onChange={(ruleset) => changeSettings({ ruleset })}
      />
    </div>
  );
}
