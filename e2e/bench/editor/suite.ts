// The editor, in Chromium on the production build, with real mouse and keyboard input.
// `--without feedback` leaves the cold load and the editing table.
import { startLoopbackApi } from '@optree/tree/testing';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../support/chromium.ts';
import { Product } from '../../support/product.ts';
import type { BenchOptions, Suite } from '../suite.ts';
import { nodeRed } from '../systems/node-red.ts';
import { coldLoad } from './cold-load.ts';
import { editing } from './editing.ts';
import { feedback } from './feedback.ts';

const hasPeer = ({ without }: BenchOptions): boolean => !without.includes(nodeRed.name.toLowerCase());

export const suite: Suite = {
  install(options) {
    launchOptions();
    if (hasPeer(options)) nodeRed.install?.();
  },
  async run(options) {
    const api = await startLoopbackApi();
    const browser = await chromium.launch(launchOptions());
    const product = await Product.launch({ OPTREE_ALLOW_HOSTS: api.host });
    const session = { browser, product, rounds: options.rounds };
    try {
      console.log(`Chromium ${browser.version()}, at 1920×1080`);
      await coldLoad(session, hasPeer(options));
      await editing(session);
      if (!options.without.includes('feedback')) await feedback(session, api);
    } finally {
      await Promise.all([browser.close(), product.dispose(), api.close()]);
    }
  },
};
