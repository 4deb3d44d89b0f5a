import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url)),
).compilerOptions;

/** What the projects that run in Node share. */
export const node = {
  rootDir: import.meta.dirname,
  testEnvironment: '<rootDir>/e2e/jest/node-environment.js',
  runtime: '<rootDir>/e2e/jest/shared-runtime.cjs',
  extensionsToTreatAsEsm: ['.ts'],
  modulePathIgnorePatterns: ['<rootDir>/(dist|\\.nx|\\.cluster)/'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [path]]) => [
      `^${name.replace('*', '(.*)')}$`,
      `<rootDir>/${path.replace('*', '$1')}`,
    ]),
  ),
  setupFiles: ['<rootDir>/libs/testing/src/cheap-password-hash.cjs'],
  setupFilesAfterEnv: ['<rootDir>/e2e/jest/seed.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          keepClassNames: true,
          experimental: { keepImportAttributes: true },
          transform: {
            legacyDecorator: true,
            decoratorMetadata: true,
            useDefineForClassFields: false,
          },
        },
      },
    ],
  },
};

/** The API suite, which also checks each answer against the OpenAPI document. */
export const api = {
  ...node,
  testMatch: ['<rootDir>/e2e/api/*.spec.ts'],
  setupFilesAfterEnv: [
    ...node.setupFilesAfterEnv,
    '<rootDir>/e2e/support/check-answers.ts',
    '<rootDir>/e2e/support/keep-connections.ts',
  ],
};

export default {
  testTimeout: 90_000,
  // One more than the cores, since tests also wait. Each can take over a gigabyte of memory.
  maxWorkers: Math.min(4, availableParallelism() + 1),
  testSequencer: '<rootDir>/e2e/jest/sequencer.js',
  projects: [
    {
      ...node,
      displayName: 'unit',
      testMatch: ['<rootDir>/{libs,services,gateway,infra}/**/*.spec.ts'],
    },
    {
      ...api,
      displayName: 'api',
      globalSetup: '<rootDir>/e2e/jest/start-api-academy.js',
      globalTeardown: '<rootDir>/e2e/jest/stop-api-academy.js',
    },
    {
      ...node,
      displayName: 'system',
      testMatch: ['<rootDir>/e2e/system/*.spec.ts'],
      setupFiles: [...node.setupFiles, '<rootDir>/e2e/jest/use-bundle.ts'],
      globalSetup: '<rootDir>/e2e/jest/create-run-folder.js',
      globalTeardown: '<rootDir>/e2e/jest/remove-run-folder.js',
    },
    '<rootDir>/frontend/jest.config.js',
  ],
};
