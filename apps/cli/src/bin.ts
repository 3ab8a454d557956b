#!/usr/bin/env node
// The package's bin. An old Node must reach the version check, so this uses no new API and loads the rest later.
import module from 'node:module';

const NODE_MAJOR = 24;

if (Number.parseInt(process.versions.node, 10) < NODE_MAJOR) {
  console.error(`optree: Optree needs Node ${NODE_MAJOR} or later, and this is Node ${process.versions.node}.`);
  process.exit(1);
}

module.enableCompileCache();
void import('./main.ts');
