import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import ts from 'typescript-eslint';
import { fileRole } from './infra/lint/file-role.js';
import * as syntax from './infra/lint/restricted-syntax.js';

const TESTS = ['**/*.spec.{ts,tsx}', 'e2e/**', 'frontend/src/testing/**'];

const MIGRATIONS = ['**/migrations/**', '**/*.migration.ts'];

const NO_TABLES = 'The gateway has no tables. Call the service that owns the data.';

const foldersIn = (parent) =>
  readdirSync(new URL(parent, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${parent}/${name}`);

const services = foldersIn('services');
const schemas = services.map((service) => basename(service));
const features = foldersIn('frontend/src/features');
const apps = ['frontend', 'gateway', ...services];
const without = (list, one) => list.filter((each) => each !== one);
const forbid = (target, from, message) => ({ target, from, message });

const boundaries = [
  ...apps.map((app) =>
    forbid(app, [...without(apps, app), 'infra', 'e2e'], 'Apps import libs, never each other.'),
  ),
  forbid('libs', [...apps, 'infra', 'e2e'], 'A lib knows no app.'),
  forbid(
    ['libs/contracts', 'frontend'],
    ['libs/platform', 'libs/event-sourcing'],
    'This code also runs in the browser.',
  ),
  forbid(['libs/platform', 'gateway'], 'libs/event-sourcing', 'Only services have event logs.'),
  ...features.map((feature) =>
    forbid(
      feature,
      [...without(features, feature), 'frontend/src/app'],
      'A feature imports only from shared. The app composes features.',
    ),
  ),
  forbid(
    'frontend/src/shared',
    ['frontend/src/features', 'frontend/src/app'],
    'Shared is the base.',
  ),
];

const testCodeStaysOut = forbid(
  [...apps, 'infra/src', ...without(foldersIn('libs'), 'libs/testing')],
  'libs/testing',
  'Only tests use the testing lib.',
);

const restrictPaths = (zones) => ({
  'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
});

/** A later block replaces this rule's list, so each block names all that it forbids. */
const restrictSyntax = (...lists) => ({
  'no-restricted-syntax': ['error', ...syntax.needlessSpreads, ...lists.flat()],
});

const serverSyntax = [
  ...syntax.unnamedColumns,
  ...syntax.eventLogReads,
  ...syntax.ownAccessRules,
  ...syntax.undeclaredRoutes,
  ...syntax.moduleCycles,
];

export default defineConfig(
  globalIgnores(['dist', '.nx', '.data', '.cluster', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: 'tsconfig.base.json' })],
    },
    rules: {
      ...restrictPaths([...boundaries, testCodeStaysOut]),
      ...restrictSyntax(),
      'import-x/no-duplicates': 'error',
      eqeqeq: 'error',
      // The compiler knows the globals; this rule does not.
      'no-undef': 'off',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_' },
      ],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowNullish: true },
      ],
      // Input classes are plain data with validation rules attached, and cross the wire as JSON.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-misused-spread': 'off',
    },
  },
  {
    files: ['frontend/src/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          paths: [
            {
              name: '@academy/contracts',
              allowTypeImports: true,
              message: 'Use `import type`: a value would bring class-validator into the bundle.',
            },
            { name: 'antd', importNames: ['InputNumber'], message: syntax.USE_NUMBER_FIELD },
          ],
          patterns: [{ group: ['antd/*/input-number'], message: syntax.USE_NUMBER_FIELD }],
        },
      ],
      ...restrictSyntax(syntax.numberInputs),
      'no-restricted-globals': ['error', { name: 'fetch', message: 'Use the typed `api`.' }],
    },
  },
  {
    files: ['frontend/src/**'],
    ignores: TESTS,
    rules: restrictSyntax(syntax.numberInputs, syntax.answerCasts, syntax.apiCalls),
  },
  {
    files: ['frontend/src/**/queries.ts', 'frontend/src/shared/saving/change-sender.ts'],
    rules: restrictSyntax(syntax.answerCasts),
  },
  {
    files: ['frontend/src/shared/api/send-request.ts', 'frontend/src/shared/api/stream-answer.ts'],
    rules: { 'no-restricted-globals': 'off' },
  },
  {
    files: ['{gateway,services}/**/*.ts'],
    ignores: [...TESTS, ...MIGRATIONS],
    plugins: { academy: { rules: { 'file-role': fileRole } } },
    rules: {
      'academy/file-role': 'error',
      ...restrictSyntax(serverSyntax, syntax.databaseAccess(schemas)),
    },
  },
  schemas.map((schema) => ({
    files: [`services/${schema}/**/*.repository.ts`],
    rules: restrictSyntax(serverSyntax, syntax.otherServicesTables(without(schemas, schema))),
  })),
  {
    files: ['gateway/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@academy/platform', importNames: ['Database'], message: NO_TABLES },
        { name: 'pg', message: NO_TABLES },
        { name: 'typeorm', message: NO_TABLES },
      ],
    },
  },
  {
    files: ['services/**/*.decider.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@nestjs/*', 'typeorm', '*.service', '*.repository'],
              allowTypeImports: true,
              message: 'A decider is pure: what it needs arrives in its command.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['infra/**/*.ts', 'libs/platform/**/*.ts'],
    ignores: [...TESTS, ...MIGRATIONS],
    rules: restrictSyntax(syntax.unnamedColumns, syntax.eventLogReads),
  },
  {
    files: ['libs/event-sourcing/**/*.ts'],
    // That file passes on the columns of a query that names them.
    ignores: [...TESTS, '**/batch-size.ts'],
    rules: restrictSyntax(syntax.unnamedColumns),
  },
  {
    files: ['infra/src/**/*.ts'],
    ignores: [...TESTS, '**/*.repository.ts'],
    rules: restrictSyntax(syntax.eventLogReads, syntax.databaseAccess(schemas)),
  },
  // Released migrations are never edited.
  { files: MIGRATIONS, rules: { 'no-restricted-syntax': 'off' } },
  // Tests need no annotations, so the rules that read types are off for them.
  {
    files: [...TESTS, '*.js', 'frontend/{,public/}*.js'],
    extends: [ts.configs.disableTypeChecked],
  },
  { files: TESTS, rules: restrictPaths(boundaries) },
);
