import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { api, node } from '../../jest.config.js';

const CONTRACT_SPECS = [
  'libs/platform/src/database/database.spec.ts',
  'libs/platform/src/database/transaction.spec.ts',
  'libs/platform/src/jobs/job.queue.spec.ts',
  'libs/platform/src/idempotency/idempotency.service.spec.ts',
  'libs/platform/src/cache/cache.spec.ts',
  'libs/event-sourcing/src/store/event-store.spec.ts',
  'libs/event-sourcing/src/delivery/delivery.spec.ts',
  'libs/event-sourcing/src/rebuild/rebuild.spec.ts',
  'libs/event-sourcing/src/upcasting.spec.ts',
  'libs/event-sourcing/src/delivery/private-messages.spec.ts',
  'libs/event-sourcing/src/delivery/bus.spec.ts',
  'infra/src/services.spec.ts',
  'infra/src/backup/round-trip.spec.ts',
  'infra/src/backup/journal/journal.spec.ts',
  'infra/src/backup/daily/daily-backup.worker.spec.ts',
];

/** Jest says nothing of a pattern that matches no file, so a spec that was moved would not run. */
function requireSpec(path) {
  if (!existsSync(join(node.rootDir, path))) throw new Error(`There is no spec at ${path}`);
  return `<rootDir>/${path}`;
}

/** For specs that start many processes, which then run the system tests' bundle of the command. */
export const bundled = {
  ...node,
  setupFiles: [...node.setupFiles, '<rootDir>/e2e/jest/use-bundle.ts'],
  globalSetup: '<rootDir>/e2e/jest/create-run-folder.js',
  globalTeardown: '<rootDir>/e2e/jest/remove-run-folder.js',
};

// `npm run test:cluster` starts the servers that these need.
export default {
  testTimeout: 120_000,
  projects: [
    { ...api, displayName: 'api on the cluster' },
    { ...bundled, displayName: 'cluster', testMatch: ['<rootDir>/e2e/cluster/*.spec.ts'] },
    {
      ...node,
      displayName: 'contracts on real servers',
      testMatch: CONTRACT_SPECS.map(requireSpec),
    },
    {
      ...bundled,
      displayName: 'single server',
      testMatch: [
        '<rootDir>/e2e/system/{catalogue-locks,crash,habits,mail-links,mentor-model,time}.spec.ts',
      ],
    },
  ],
};
