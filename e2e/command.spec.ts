import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@playwright/test';

const COMMAND = 'src/command/muster.js';
const run = (...args: string[]) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

test('muster serves the app on localhost, and says when its port is taken', async ({ page }) => {
  const muster = spawn(process.execPath, [COMMAND, '--port', '0']);
  try {
    const [url, port] = String(await once(muster.stdout, 'data')).match(/http:\/\/localhost:(\d+)\//);
    const response = await page.goto(url);
    expect(response.headers()['content-encoding']).toBe('gzip');
    await expect(page.getByText('Ready offline')).toBeVisible();
    expect((await page.request.get(`${url}package.json`)).status()).toBe(404);
    expect(run('--port', port)).toMatchObject({ status: 1, stderr: expect.stringContaining('already in use') });
  } finally {
    muster.kill();
  }
});

test('muster refuses what it does not understand', () => {
  for (const port of ['eighty', '80.5', '65536', '']) {
    expect(run('--port', port)).toMatchObject({ status: 2, stderr: expect.stringContaining(`not "${port}"`) });
  }
  for (const args of [['--port'], ['--prot', '80'], ['80']]) {
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage: muster [--port N]') });
  }
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage') });
});
