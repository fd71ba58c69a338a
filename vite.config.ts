import { defineConfig } from 'vitest/config';
import { chunks } from './.tools/chunks.ts';
import { firstScreen } from './.tools/first-screen.ts';
import { lazyStyles } from './.tools/lazy-styles.ts';
import { ownHelpers } from './.tools/own-helpers.ts';
import { pwa } from './.tools/pwa.ts';
import { shortJsx } from './.tools/short-jsx.ts';
import { withoutLog } from './.tools/without-log.ts';

export default defineConfig({
  base: './',
  plugins: [shortJsx(), firstScreen(), ownHelpers(), lazyStyles(), pwa()],
  build: {
    // Chunks lie beside the page, so that the same relative address works from both.
    assetsDir: '',
    modulePreload: false,
    rolldownOptions: {
      // The groups decide what loads together, so a module may be imported both ways.
      checks: { ineffectiveDynamicImport: false },
      output: {
        codeSplitting: { groups: chunks },
      },
    },
  },
  worker: { format: 'es', plugins: () => [withoutLog()] },
  test: { include: ['test/**/*.test.ts'] },
});
