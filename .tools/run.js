// Runs a TypeScript file in Node. It is bundled first, so that calls between modules cost what they do in the app.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [script] = process.argv.splice(2, 1);
// As deep as src/command, whose code finds dist from its own address.
const outDir = 'test-results/script';
await build({
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  build: { ssr: script, outDir, rolldownOptions: { output: { entryFileNames: 'main.js' } } },
});
await import(pathToFileURL(resolve(outDir, 'main.js')).href);
