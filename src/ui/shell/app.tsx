import './app.css';
import { route, sheets } from '../../app/route';
import { Toast } from '../controls/toast';
import { SavingBanner } from '../saving/banner';
import { CrashBoundary } from './crash-boundary';
import { Places } from './places';
import { screenNamed } from './screens';

export function App() {
  const [name = 'battle', ...path] = route.value;
  const Screen = screenNamed(name);
  return (
    <div class="app">
      <SavingBanner />
      <main key={name}>
        <CrashBoundary>{Screen && <Screen path={path} />}</CrashBoundary>
      </main>
      <Places screen={name} path={path} />
      <Toast shown={sheets.value.length === 0} />
    </div>
  );
}
