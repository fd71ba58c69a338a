import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const gzipped = (file: string) => gzipSync(readFileSync(`dist/${file}`)).length;

export const firstScreenBytes = () => gzipped('index.html');

export function measureBytes() {
  const files = readdirSync('dist').filter((file) => !file.startsWith('icon'));
  const all = files.reduce((sum, file) => sum + gzipped(file), 0);
  return [
    { name: 'Before the first button, gzipped', value: firstScreenBytes() / 1000, unit: 'kB', atMost: 35 },
    {
      name: 'Everything precached, without icons, gzipped',
      value: all / 1000,
      unit: 'kB',
      atMost: 150,
      note: `${files.length} files, with the service worker`,
    },
  ];
}
