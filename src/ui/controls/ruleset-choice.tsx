import { type RulesetId, rulesetIds, rulesets } from '../../core/rulesets/registry';
import { Choice } from './choice';

interface Props {
  value: RulesetId;
  onChange(ruleset: RulesetId): void;
  label?: string;
  hideLabel?: boolean;
  hint?: string;
}

const OPTIONS = rulesetIds.map((id) => [id, rulesets[id].name] as const);

export function RulesetChoice({ label = 'Ruleset', ...choice }: Props) {
  return <Choice label={label} options={OPTIONS} {...choice} />;
}
