// Installs the project's packages if any is missing or at another version, so that a fresh clone needs one command.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
const { dependencies, devDependencies } = read('package.json');
const isInstalled = ([name, version]) => read(`node_modules/${name}/package.json`).version === version;

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing packages…');
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` hands down, and stop `prepare` looping.
  const flags = '--include=dev --ignore-scripts --global=false --prefix=. --dry-run=false --no-audit --no-fund';
  process.exitCode = spawnSync(`npm ci ${flags}`, { shell: true, stdio: ['inherit', 2, 2] }).status ?? 1;
}
