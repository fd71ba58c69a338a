import { defineConfig } from '@playwright/test';
import { chromiumOptions, phoneOptions } from './e2e/support/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/build.ts',
  workers: 1,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { ...phoneOptions, launchOptions: chromiumOptions, actionTimeout: 20_000 },
});
