import { bundled } from '../cluster/jest.config.js';

export default {
  ...bundled,
  testMatch: ['<rootDir>/e2e/faults/*.spec.ts'],
  testTimeout: 3_600_000,
  verbose: true,
};
