import { Icon } from '../controls/icon';

const PLACES = [
  ['battle', 'Battle', 'swords'],
  ['quick', 'Quick roll', 'die'],
  ['armies', 'Armies', 'banner'],
  ['more', 'More', 'menu'],
] as const;

function placeOf(screen: string): string {
  if (/battle|aftermath/.test(screen)) return 'battle';
  if (['armies', 'army', 'print', 'link'].includes(screen)) return 'armies';
  return screen === 'quick' ? screen : 'more';
}

/** The bottom bar, which is a rail on a wide screen. */
export function Places({ screen }: { screen: string }) {
  return (
    <nav class="places" aria-label="Places">
      {PLACES.map(([place, label, icon]) => (
        <a key={place} href={`#/${place}`} aria-current={place === placeOf(screen) ? 'page' : undefined}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </nav>
  );
}
