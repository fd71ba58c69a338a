#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DIST, site } from './site.js';

const USUAL_PORT = '4173';
const USAGE = `Usage: muster [--port N]

Serves Muster to this computer, at http://localhost:${USUAL_PORT}/ unless you give a port.
A browser keeps armies and battles by address, so use the same port each time. Port 0 picks a free one.`;

function quit(message, code = 1) {
  console.error(`muster: ${message}`);
  process.exit(code);
}

function readOptions() {
  const options = { port: { type: 'string', short: 'p', default: USUAL_PORT }, help: { type: 'boolean', short: 'h' } };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    quit(`${error.message}\n\n${USAGE}`, 2);
  }
}

function serve(port) {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    quit(`the port must be a whole number from 0 to 65535, not "${port}".`, 2);
  }
  if (!existsSync(join(DIST, 'index.html'))) quit('the app is not built. Run "npm run build" first.');

  const reasons = { EADDRINUSE: 'is already in use', EACCES: 'is not open to this user' };
  const server = createServer(site(DIST));
  server.on('error', ({ code, message }) =>
    quit(reasons[code] ? `port ${port} ${reasons[code]}. Choose another with --port N.` : message),
  );
  server.listen(Number(port), '127.0.0.1', () =>
    console.log(`Muster is at http://localhost:${server.address().port}/ (Ctrl+C to stop)`),
  );
}

const { port, help } = readOptions();
if (help) console.log(USAGE);
else serve(port);
