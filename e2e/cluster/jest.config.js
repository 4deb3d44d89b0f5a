import { api, node } from '../../jest.config.js';

// `npm run test:cluster` starts the servers that these need.
export default {
  testTimeout: 120_000,
  projects: [
    { ...api, displayName: 'api on the cluster' },
    { ...node, displayName: 'cluster', testMatch: ['<rootDir>/e2e/cluster/*.spec.ts'] },
    {
      ...node,
      displayName: 'contracts on real servers',
      testMatch: [
        'database',
        'job.queue',
        'idempotency.service',
        'cache',
        'event-sourcing',
        'bus',
        'services',
        'round-trip',
        'journal',
        'daily-backup.worker',
      ].map((name) => `<rootDir>/{libs,infra}/**/${name}.spec.ts`),
    },
    {
      ...node,
      displayName: 'single server',
      testMatch: ['<rootDir>/e2e/system/{crash,habits,mail-links,mentor-model,time}.spec.ts'],
    },
  ],
};
