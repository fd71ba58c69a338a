import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** Answers requests with a build's files. The page, which holds the whole first screen, goes out gzipped. */
export function site(folder) {
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const isPage = /^\/(index\.html)?(\?|$)/.test(request.url);
    if (!isPage || !request.headers['accept-encoding']?.includes('gzip')) return files(request, response);
    const page = gzipSync(readFileSync(join(folder, 'index.html')));
    response.writeHead(200, {
      'Content-Type': 'text/html;charset=utf-8',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'no-cache',
      Vary: 'Accept-Encoding',
    });
    response.end(page);
  };
}
