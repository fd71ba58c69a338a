import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const gzipped = (file: string) => gzipSync(readFileSync(`dist/${file}`)).length;

export const firstScreenBytes = () => gzipped('index.html');

const row = (name: string, bytes: number, atMost?: number, note?: string) => ({
  name,
  value: bytes / 1000,
  unit: 'kB',
  atMost,
  note,
});

export function measureBytes() {
  const precached = readFileSync('dist/sw.js', 'utf8').match(/(?<=\{url:")(?!icon)[^"]+/g);
  const all = precached.reduce((sum, file) => sum + gzipped(file), 0);
  const chunks = precached.filter((file) => gzipped(file) > 1000 && file.endsWith('.js'));
  const shares = chunks.map((file) => `${file.split('-')[0]} ${Math.round(gzipped(file) / 1000)}`);
  return [
    row('Before the first button, gzipped', firstScreenBytes(), 35),
    row('Everything precached, without icons, gzipped', all, 150, shares.join(', ')),
    row('The service worker itself, gzipped', gzipped('sw.js')),
  ];
}
