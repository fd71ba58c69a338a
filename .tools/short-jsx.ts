import type { Plugin } from 'vite';

/** Builds JSX as calls of `h`, which take children as arguments. That is 1 kB less, gzipped, than the usual runtime. */
export const shortJsx = (): Plugin => ({
  name: 'muster:short-jsx',
  apply: 'build',
  enforce: 'pre',
  config: () => ({ oxc: { jsx: { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment' } } }),
  transform: {
    filter: { id: /\.tsx$/ },
    handler: (code) => `import { h as _h, Fragment as _Fragment } from 'preact';${code}`,
  },
});
