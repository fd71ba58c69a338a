// Installs Chromium for the journeys if this computer has none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromiumOptions } from '../e2e/support/chromium.js';
import { findProgram } from '../e2e/support/programs.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

function install() {
  if (process.env.MUSTER_CHROMIUM) return false;
  console.log('Installing Chromium for the browser tests…');
  // Root on Debian is usually a container, where Playwright's own build would lack its libraries.
  const hasApt = process.getuid?.() === 0 && findProgram('apt-get');
  const fromApt =
    'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium';
  return (hasApt && run(fromApt)) || run('npx playwright install --no-shell chromium');
}

if (!existsSync(chromiumOptions.executablePath) && !install()) {
  console.error(`There is no browser at ${chromiumOptions.executablePath}.`);
  console.error('Install Chromium or Chrome, or set MUSTER_CHROMIUM to the full path of one.');
  process.exitCode = 1;
}
