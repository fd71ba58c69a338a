import { createHash } from 'node:crypto';
import { type Plugin, parseAst, type Rolldown } from 'vite';
import { stylesOf } from './lazy-styles.ts';

/**
 * A script inside the page has no address for other chunks to import. So it leaves its exports in this global,
 * and their imports become reads of it. Exports are copied once: `export let` would not stay live, and is refused.
 */
const SHARED = 'muster';

type Statement = ReturnType<typeof parseAst>['body'][number];
type Name = { name: string } | { value: string };

const nameOf = (name: Name) => ('name' in name ? name.name : name.value);

/** Replaces each top-level statement for which `replace` gives text. */
function rewrite(code: string, replace: (statement: Statement) => string | undefined): string {
  return parseAst(code).body.reduceRight((rest, statement) => {
    const text = replace(statement);
    return text === undefined ? rest : rest.slice(0, statement.start) + text + rest.slice(statement.end);
  }, code);
}

/** Turns the entry's exports into an array, which is shorter than an object, and gives their names in its order. */
function publishExports(entry: Rolldown.OutputChunk): string[] {
  const names: string[] = [];
  entry.code = rewrite(entry.code, (statement) => {
    if (statement.type !== 'ExportNamedDeclaration') return;
    const specifiers = statement.specifiers.toSorted((a, b) => nameOf(a.local).localeCompare(nameOf(b.local)));
    names.push(...specifiers.map(({ exported }) => nameOf(exported)));
    return `globalThis.${SHARED}=[${specifiers.map(({ local }) => nameOf(local))}]`;
  });
  return names;
}

function readExports(chunk: Rolldown.OutputChunk, entryFile: string, names: string[]): void {
  chunk.code = rewrite(chunk.code, (statement) => {
    if (statement.type !== 'ImportDeclaration' || statement.source.value !== `./${entryFile}`) return;
    const reads = statement.specifiers.flatMap((each) =>
      each.type === 'ImportSpecifier' ? `${names.indexOf(nameOf(each.imported))}:${each.local.name}` : [],
    );
    return reads.length > 0 ? `var{${reads}}=globalThis.${SHARED};` : '';
  });
  // This is how the bundler writes an import() of a module that the first screen already holds.
  chunk.code = chunk.code.replace(
    new RegExp(`import\\(.\\./${entryFile}.\\)\\.then\\([\\w$]+=>[\\w$]+\\.([\\w$]+)\\)`, 'g'),
    (_, name) => `Promise.resolve(globalThis.${SHARED}[${names.indexOf(name)}])`,
  );
  if (chunk.code.includes(entryFile)) throw new Error(`${chunk.name} still refers to the first screen's file.`);
}

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

function inline(page: string, script: string, styles: string): string {
  if (/<\/script|<!--/i.test(script)) throw new Error('The first screen holds text that would end its script tag.');
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashOf(script)}`,
    `style-src ${hashOf(styles)}`,
    "img-src 'self' data:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return page
    .replace(/<script.*<\/script>|<link rel="stylesheet".*>/g, '')
    .replace(/>\s+</g, '><')
    .replace('<title>', (title) => `<meta http-equiv="Content-Security-Policy" content="${policy.join(';')}">${title}`)
    .replace('</head>', (end) => `<style>${styles}</style><script type="module">${script}</script>${end}`);
}

/** Puts the entry's script and styles into the page, so that the first screen takes one round trip. */
export const firstScreen = (): Plugin => ({
  name: 'muster:first-screen',
  apply: 'build',
  transform: {
    filter: { id: /\.tsx?$/, code: /^export (let|var) /m },
    handler() {
      this.error('An exported variable would not change in lazy chunks. Export a signal or a function.');
    },
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find((chunk) => chunk.isEntry);
      const page = bundle['index.html'];
      if (!entry || page?.type !== 'asset') return this.error('The build has no page.');
      if (entry.imports.length > 0) this.error(`The first screen needs a second file: ${entry.imports}.`);

      const names = publishExports(entry);
      for (const chunk of chunks) if (chunk !== entry) readExports(chunk, entry.fileName, names);
      page.source = inline(String(page.source), entry.code, stylesOf(entry, bundle));
      delete bundle[entry.fileName];
    },
  },
});
