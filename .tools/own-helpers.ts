import { minifySync, type Plugin } from 'vite';

const pairsIn = (list: string) => list.split(',').map((pair) => pair.split(' as '));

/** Copies the bundler's few helpers into each chunk that uses them. In a file of their own they cost a round trip. */
export const ownHelpers = (): Plugin => ({
  name: 'muster:own-helpers',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const runtime = chunks.find(({ name }) => name === 'rolldown-runtime');
      const [, helpers, exported] = /^(.*)export\{(.*)\};?\s*$/s.exec(runtime?.code ?? '') ?? [];
      if (!runtime || !exported) return;
      const locals = new Map(pairsIn(exported).map(([local, name]) => [name, local]));
      for (const chunk of chunks) {
        chunk.code = chunk.code.replace(new RegExp(`import\\{([^}]*)\\}from"./${runtime.fileName}";`), (_, list) => {
          const pairs = pairsIn(list);
          const copy = `(()=>{${helpers}return[${pairs.map(([name]) => locals.get(name))}]})()`;
          return minifySync('helpers.js', `var[${pairs.map((pair) => pair.at(-1))}]=${copy}`).code;
        });
        if (chunk.code.includes(runtime.fileName)) this.error(`${chunk.name} still needs the helpers' file.`);
      }
      delete bundle[runtime.fileName];
    },
  },
});
