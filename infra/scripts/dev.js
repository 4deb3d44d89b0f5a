import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { installIfStale } from './install.js';
import { inRoot, ROOT } from './run.js';

installIfStale();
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
await web.listen();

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
  serverExit = new Promise((resolve) => started.once('exit', resolve));
  server = started;
}

const bundler = watch({ ...config, cwd: ROOT, output: { ...config.output, dir: 'dist/dev' } });
bundler.on('event', async (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code !== 'BUNDLE_END') return;
  await event.result.close();
  await stopServer();
  startServer();
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    void Promise.all([bundler.close(), web.close(), stopServer()]).then(() => process.exit());
  });
}
