import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launch } from '../measure/launch.ts';
import { type System, webhookAt } from './system.ts';

export const floor: System = {
  name: 'Floor',
  start: ({ port, folder }) =>
    launch([process.execPath, '--no-node-snapshot', join(import.meta.dirname, 'floor-server.ts'), `${port}`], folder),
  deploy: ({ folder }, _, workloads) => writeFile(join(folder, 'workloads.json'), JSON.stringify(workloads)),
  call: webhookAt(''),
};
