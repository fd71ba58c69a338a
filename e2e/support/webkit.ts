import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import type { Engine } from './engines';
import { findProgram } from './programs.js';

// Playwright drives only its own patched WebKit. Debian's speaks plain WebDriver.

export function findWebKit() {
  if (!findProgram('WebKitWebDriver') || !findProgram('xvfb-run')) return;
  return readdirSync('/usr/lib')
    .map((platform) => `/usr/lib/${platform}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit(home: string, binary: string): Promise<Engine> {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, HOME: home, TMPDIR: home },
    stdio: 'ignore',
    detached: true,
  });
  // The display, the driver and the browser are one group of processes.
  const stop = () => process.kill(-driver.pid);

  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 30_000 });
    const options = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    const { sessionId } = await call('POST', '/session', { capabilities: { alwaysMatch: options } });
    const send = (path: string, body = {}) => call('POST', `/session/${sessionId}${path}`, body);
    return {
      open: (url) => send('/url', { url }),
      run: (script) => send('/execute/sync', { script: `return (${script})()`, args: [] }),
      async press(value) {
        let found = {};
        await expect(async () => {
          found = await send('/element', { using: 'xpath', value });
        }).toPass({ timeout: 20_000 });
        await send(`/element/${Object.values(found)[0]}/click`);
      },
      close: () => call('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
