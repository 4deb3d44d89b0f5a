import { isAbsolute } from 'node:path';

/** The workspace's own code, and the decorator helpers that the compiler adds to it. */
const BUNDLED = /^(\.|\0|@academy\/|@oxc-project\/runtime)/;

/** @satisfies {import('rolldown').RolldownOptions} */
const config = {
  input: [
    'infra/src/academy.ts',
    'infra/bench/bench.ts',
    'infra/bench/eval-mentor.ts',
    'infra/bench/floor.ts',
    'infra/local/run-cluster.ts',
    'infra/local/test-cluster.ts',
    'libs/platform/src/imports/workbook.worker.js',
    'libs/platform/src/markdown-file.worker.ts',
    'services/mentor/src/embeddings/embedder.worker.js',
  ],
  platform: 'node',
  tsconfig: 'tsconfig.json',
  external: (id) => !BUNDLED.test(id) && !isAbsolute(id),
  output: { dir: 'dist/server', cleanDir: true, keepNames: true, sourcemap: true },
};

export default config;
