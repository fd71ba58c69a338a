import { Icon } from '../controls/icon';

const PLACES = [
  ['battle', 'Battle', 'swords'],
  ['quick', 'Quick roll', 'die'],
  ['armies', 'Armies', 'banner'],
  ['more', 'More', 'menu'],
] as const;

function placeOf(screen: string, path: readonly string[]): string {
  if (['armies', 'army', 'print', 'link'].includes(screen)) return 'armies';
  if (/battle|aftermath/.test(screen) || path[0] === 'battle') return 'battle';
  return screen === 'quick' ? screen : 'more';
}

/** The bottom bar, which is a rail on a wide screen. */
export function Places({ screen, path }: { screen: string; path: readonly string[] }) {
  return (
    <nav class="places" aria-label="Places">
      {PLACES.map(([place, label, icon]) => (
        <a key={place} href={`#/${place}`} aria-current={place === placeOf(screen, path) ? 'page' : undefined}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </nav>
  );
}
