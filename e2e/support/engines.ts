import { firefox, type Page } from '@playwright/test';
import { launchPhone } from './chromium.js';
import { findProgram } from './programs.js';
import { findWebKit, startWebKit } from './webkit';

/** The little that all three engines can be told to do. */
export interface Engine {
  open(url: string): Promise<unknown>;
  run<T>(script: () => T): Promise<T>;
  /** Presses the first match, once there is one. */
  press(xpath: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const drive = (page: Page, press: 'tap' | 'click'): Engine => ({
  open: (url) => page.goto(url),
  run: (script) => page.evaluate(script),
  press: (xpath) => page.locator(xpath).first()[press](),
  close: () => page.context().close(),
});

/** Keeps Firefox from calling home. */
const firefoxUserPrefs = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
};

async function startFirefox(home: string, executablePath: string) {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    firefoxUserPrefs,
    args: [],
    env: { ...process.env, HOME: home },
  });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: false, hasTouch: false });
  return { ...drive(page, 'click'), close: () => browser.close() };
}

/** `start` takes an empty folder for the browser's files, and the program that `find` gave. */
export const engines = {
  Chromium: {
    needs: 'chromium',
    find: () => 'installed by npm test',
    start: async (home: string) => drive((await launchPhone(home)).pages()[0], 'tap'),
  },
  Firefox: {
    needs: 'firefox-esr on the PATH, or MUSTER_FIREFOX',
    find: () => process.env.MUSTER_FIREFOX ?? findProgram('firefox-esr'),
    start: startFirefox,
  },
  WebKit: { needs: 'webkit2gtk-driver, xvfb, xauth and dbus-daemon', find: findWebKit, start: startWebKit },
};
