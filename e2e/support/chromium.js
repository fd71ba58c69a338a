import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './programs.js';

const CHROME_ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export const chromiumOptions = {
  executablePath:
    process.env.MUSTER_CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    (existsSync(CHROME_ON_MACOS) ? CHROME_ON_MACOS : chromium.executablePath()),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
};

export const phoneOptions = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
  locale: 'en-GB',
};

/** For scripts: `(await launchChromium()).newPage(phoneOptions)`. */
export const launchChromium = () => chromium.launch(chromiumOptions);

/** A phone whose storage is kept in the folder `profile`. */
export const launchPhone = (profile) =>
  chromium.launchPersistentContext(profile, { ...chromiumOptions, ...phoneOptions });
