import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';
import { launchOptions } from '../support/chromium.ts';

export default defineConfig(tests, {
  testMatch: '*.shots.ts',
  globalSetup: '../support/build.ts',
  outputDir: '../test-results',
  workers: 1,
  use: { launchOptions: launchOptions(), viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 },
});
