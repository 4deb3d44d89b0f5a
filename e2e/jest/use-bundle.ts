import { fileURLToPath } from 'node:url';

// `AcademyProcess` then runs what `bundle-academy.js` has made.
process.env.TEST_ACADEMY_BUNDLE = fileURLToPath(
  new URL('../../node_modules/.cache/academy/bundle/academy.cjs', import.meta.url),
);
