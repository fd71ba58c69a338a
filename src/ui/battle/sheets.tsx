import './sheets.css';
import { current } from '../../app/battles';
import { BattleMenu } from '../battle-menu/menu';
import { EffectSheet } from '../unit/effect-sheet';
import { MergeSheet, SplitSheet } from '../unit/forces-sheets';
import { TollSheet } from '../unit/toll-sheet';
import { UnitSheet } from '../unit/unit-sheet';
import { CircumstancesSheet } from './circumstances-sheet';
import { LogSheet } from './log-sheet';
import { type BattleSheet, closeSheet } from './open-sheet';

export function Sheets({ open: sheet }: { open: BattleSheet }) {
  const open = current.value;
  if (!open) return null;
  const { battle } = open;
  if (!('unit' in sheet)) {
    if (sheet.name === 'menu') return <BattleMenu onClose={closeSheet} />;
    return sheet.name === 'log' ? <LogSheet open={open} /> : <CircumstancesSheet battle={battle} />;
  }

  const unit = battle.units[sheet.unit];
  if (!unit) return null;
  switch (sheet.name) {
    case 'unit':
      return <UnitSheet battle={battle} unit={unit} />;
    case 'effect':
      return <EffectSheet battle={battle} target={unit} caster={battle.units[sheet.caster ?? -1]} />;
    case 'split':
      return <SplitSheet battle={battle} unit={unit} />;
    case 'merge':
      return <MergeSheet battle={battle} unit={unit} />;
    default:
      return <TollSheet kind={sheet.name} unit={unit} />;
  }
}
