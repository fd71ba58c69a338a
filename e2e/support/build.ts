import { build } from 'vite';

/** Journeys run against the real build, made afresh so that they never test stale code. */
export default async function buildOnce() {
  await build({ logLevel: 'error' });
}
