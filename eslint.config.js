import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const TESTS = ['**/*.spec.{ts,tsx}', 'e2e/**', 'frontend/src/testing/**'];

const USE_NUMBER_FIELD =
  'It reads 7,5 as 75, or clamps. Use `NumberField`, or `NumberItem` in the back office.';

const foldersIn = (parent) =>
  readdirSync(new URL(parent, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${parent}/${name}`);

const services = foldersIn('services');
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
            { name: 'antd', importNames: ['InputNumber'], message: USE_NUMBER_FIELD },
          ],
          patterns: [{ group: ['antd/*/input-number'], message: USE_NUMBER_FIELD }],
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'JSXAttribute[name.name="type"] Literal[value="number"]',
          message: USE_NUMBER_FIELD,
        },
      ],
    },
  },
  // Tests need no annotations, so the rules that read types are off for them.
  {
    files: [...TESTS, '*.js', 'frontend/{,public/}*.js'],
    extends: [ts.configs.disableTypeChecked],
  },
  { files: TESTS, rules: restrictPaths(boundaries) },
);
