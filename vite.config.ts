import { defineConfig } from 'vitest/config';
import { chunks } from './.tools/chunks.ts';
import { firstScreen } from './.tools/first-screen.ts';
import { lazyStyles } from './.tools/lazy-styles.ts';
import { pwa } from './.tools/pwa.ts';
import { withoutLog } from './.tools/without-log.ts';

export default defineConfig({
  base: './',
  plugins: [firstScreen(), lazyStyles(), pwa()],
  build: {
    // Chunks lie beside the page, so that the same relative address works from both.
    assetsDir: '',
    modulePreload: false,
    rolldownOptions: {
      output: {
        codeSplitting: { groups: chunks },
      },
    },
  },
  worker: { format: 'es', plugins: () => [withoutLog()] },
  test: { include: ['test/**/*.test.ts'] },
});
