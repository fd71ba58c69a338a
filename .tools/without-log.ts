import type { Plugin } from 'vite';

const TELLING = /\b(?:table\.)?(?:log\?\.tell|working\?\.push|notes\?\.push)\(/g;

/** The worker plays the rules with no log, so it never makes these calls. Saying so lets all their words be left out. */
export const withoutLog = (): Plugin => ({
  name: 'muster:without-log',
  transform: {
    filter: { id: /src\/core\// },
    handler: (code) => code.replace(TELLING, 'false && Array('),
  },
});
