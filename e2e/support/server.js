import { once } from 'node:events';
import { createServer } from 'node:http';
import { DIST, site } from '../../src/command/site.js';

const SUB_PATH = '/under/muster';

/** Serves a build on a free loopback port, under a sub-path as GitHub Pages does. */
export async function serve(folder = DIST) {
  let files;
  const publish = (build) => {
    files = site(build);
  };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  publish(folder);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    /** Serves another build at the same address. */
    publish,
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
