import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { installIfStale } from './install.js';
import { inRoot, ROOT, run } from './run.js';

installIfStale();
run(process.execPath, ['infra/scripts/api-types.js']);
if (existsSync('.env')) process.loadEnvFile();

// Vite takes the usual port, and passes the API's requests on to the server on the next one.
const webPort = Number(process.env.PORT) || 3000;
const apiPort = String(webPort + 1);
const address = `http://127.0.0.1:${webPort}`;
Object.assign(process.env, { WEB_PORT: String(webPort), API_URL: `http://127.0.0.1:${apiPort}` });

const [{ watch }, { createServer }, { default: config }] = await Promise.all([
  import('rolldown'),
  import('vite'),
  import('../rolldown.config.js'),
]);
const web = await createServer({
  configFile: inRoot('frontend/vite.config.ts'),
  clearScreen: false,
});
await web.listen().catch((/** @type {unknown} */ error) => {
  console.error(
    `${/** @type {Error} */ (error).message}. Stop what is using it, or set another PORT.`,
  );
  process.exit(1);
});

/** @type {Promise<unknown>} */
let serverExit = Promise.resolve();
/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

/** The next server waits for this one, which holds the port and the data folder. */
function stopServer() {
  server?.kill();
  return serverExit;
}

function startServer() {
  const env = { ...process.env, HOST: '127.0.0.1', PORT: apiPort, PUBLIC_URL: address };
  const args = ['--enable-source-maps', inRoot('dist/dev/academy.js'), 'start'];
  const started = spawn(process.execPath, args, { env, stdio: 'inherit' });
  serverExit = new Promise((exited) => started.once('exit', exited));
  server = started;
}

/** One restart after another, however fast the changes come. */
let restarting = Promise.resolve();
const restart = () => (restarting = restarting.then(stopServer).then(startServer));

const bundler = watch({
  ...config,
  input: ['infra/src/academy.ts', ...config.input.filter((path) => path.includes('.worker.'))],
  cwd: ROOT,
  output: { ...config.output, dir: 'dist/dev' },
});
bundler.on('event', async (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code !== 'BUNDLE_END') return;
  await event.result.close();
  await restart();
});

// The course files are read at each start.
const course = resolve(process.env.COURSE_DIR || inRoot('services/catalogue/content'));
web.watcher.add(course).on('change', (path) => {
  if (path.startsWith(course)) void restart();
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    void Promise.all([bundler.close(), web.close(), stopServer()]).then(() => process.exit());
  });
}
