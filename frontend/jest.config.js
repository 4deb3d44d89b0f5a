/** @type {import('jest').Config} */
export default {
  displayName: 'frontend',
  rootDir: import.meta.dirname,
  testEnvironment: '<rootDir>/../e2e/jest/browser-environment.js',
  runtime: '<rootDir>/../e2e/jest/shared-runtime.cjs',
  testMatch: ['<rootDir>/src/**/*.spec.{ts,tsx}'],
  setupFilesAfterEnv: ['<rootDir>/src/testing/setup.ts'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: {
    // Its ES build is a file for each of some 2,500 icons, which every test file would load anew.
    '^lucide-react$': '<rootDir>/../node_modules/lucide-react/dist/cjs/lucide-react.js',
    '^@academy/contracts/access$': '<rootDir>/../libs/contracts/src/access.ts',
    '^@academy/contracts/answers$': '<rootDir>/../libs/contracts/src/progress/answers.ts',
    '^@academy/contracts/business-labels$':
      '<rootDir>/../libs/contracts/src/accounts/business-labels.ts',
    '^@academy/contracts/subject$': '<rootDir>/../libs/contracts/src/catalogue/subject.ts',
    '^@academy/contracts/product-id$': '<rootDir>/../libs/contracts/src/payments/product-id.ts',
    '^@academy/contracts/course-id$': '<rootDir>/../libs/contracts/src/catalogue/course-id.ts',
    '^@academy/contracts/event-types$': '<rootDir>/../libs/contracts/src/admin/event-types.ts',
    '^@academy/contracts/markdown$': '<rootDir>/../libs/contracts/src/markdown/index.ts',
    '^@academy/contracts/money$': '<rootDir>/../libs/contracts/src/payments/money.ts',
    '^@academy/contracts/questions$': '<rootDir>/../libs/contracts/src/questions/index.ts',
    '^@academy/contracts/search$': '<rootDir>/../libs/contracts/src/search/index.ts',
    '^@academy/contracts/video$': '<rootDir>/../libs/contracts/src/catalogue/video/index.ts',
  },
  restoreMocks: true,
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        swcrc: false,
        jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } },
      },
    ],
  },
};
