import type { Plugin, Rolldown } from 'vite';

export function stylesOf(chunk: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle): string {
  const files = [...(chunk.viteMetadata?.importedCss ?? [])].map((name) => bundle[name]);
  return files.map((file) => (file?.type === 'asset' ? String(file.source).trim() : '')).join('');
}

/**
 * Has each lazy chunk carry its own styles, as a constructed sheet, which the security policy allows.
 * That halves the requests, and leaves Vite's loader of style files, and its table of them, with nothing to do.
 */
export const lazyStyles = (): Plugin => ({
  name: 'muster:lazy-styles',
  apply: 'build',
  configResolved({ plugins }) {
    const loaders = plugins.filter(({ name }) => /import-analysis/.test(name));
    for (const loader of loaders) loader.applyToEnvironment = () => false;
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const styles = stylesOf(chunk, bundle);
        if (!styles) continue;
        chunk.code += `;{let s=new CSSStyleSheet;s.replaceSync(${JSON.stringify(styles)});document.adoptedStyleSheets.push(s)}`;
      }
      for (const name of Object.keys(bundle)) if (name.endsWith('.css')) delete bundle[name];
    },
  },
});
