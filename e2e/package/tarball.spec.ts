import { Client, dataFolder, removeFolder, TEST_SETTINGS, untilRewarded } from '@academy/testing';
import { AcademyProcess } from '@academy/testing/process';
import { temporaryFolderOnDisk } from '@academy/testing/temporary-folder';
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);
const jsonIn = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

// On disk, since a folder in memory may not let programs run from it.
const prefix = temporaryFolderOnDisk();
const home = join(prefix, 'home');
const command = join(prefix, 'bin/academy');
const installed = join(prefix, 'lib/node_modules', jsonIn('package.json').name);
let academy, demo, url;

/** Each as `name@version`, from this folder's `node_modules` down. */
function packagesIn(folder) {
  const modules = join(folder, 'node_modules');
  return (existsSync(modules) ? readdirSync(modules) : [])
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) =>
      name.startsWith('@') ? readdirSync(join(modules, name)).map((own) => `${name}/${own}`) : name,
    )
    .flatMap((name) => [
      `${name}@${jsonIn(modules, name, 'package.json').version}`,
      ...packagesIn(join(modules, name)),
    ]);
}

async function install() {
  const quietly = ['--ignore-scripts', '--loglevel=error', '--no-audit', '--no-fund'];
  await run('npm', ['pack', '--pack-destination', prefix, ...quietly]);
  const tarball = `./${readdirSync(prefix).find((name) => name.endsWith('.tgz'))}`;
  const options = ['--global', '--prefix', prefix, '--engine-strict', '--prefer-offline'];
  await run('npm', ['install', tarball, ...options, ...quietly], { cwd: prefix });
}

beforeAll(async () => {
  mkdirSync(home);
  // The demo makes a database from nothing, so the academy is spared that.
  const [data] = await Promise.all([dataFolder(), install()]);
  cpSync(data, join(home, '.data'), { recursive: true });
  removeFolder(data);
  const settings = Object.entries(TEST_SETTINGS).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(join(home, '.env'), settings.join(''));

  academy = new AcademyProcess(['start'], {}, home, command);
  demo = new AcademyProcess(['demo', '--learners', '5'], {}, home, command);
  url = await academy.ready();
});
afterAll(async () => {
  await Promise.all([academy?.stop(), demo?.stop()]);
  removeFolder(prefix);
});

it('installs only what runs, at the versions in the lock file', () => {
  const locked = Object.entries(jsonIn('package-lock.json').packages)
    .filter(([, { dev }]) => !dev)
    .map(([path, { version }]) => `${path.split('node_modules/').at(-1)}@${version}`);
  const found = packagesIn(installed);

  expect(found).toContainEqual(expect.stringMatching(/^fastify@/));
  expect(found.filter((each) => !locked.includes(each))).toEqual([]);
});

it('leaves npm no version to choose, then or later', () => {
  const { packages } = jsonIn('package-lock.json');
  const { dependencies, bundleDependencies } = jsonIn(installed, 'package.json');
  const ranges = Object.keys(dependencies)
    .filter((name) => !bundleDependencies.includes(name))
    .flatMap((name) => {
      const entry = packages[`node_modules/${name}`];
      // Outside the bundle, a package would be given its own copy of each peer.
      const peers = Object.entries(entry.peerDependencies ?? {})
        .filter(([peer]) => !entry.peerDependenciesMeta?.[peer]?.optional)
        .map(([, range]) => range);
      const own = Object.values({ ...entry.dependencies, ...entry.optionalDependencies });
      const wanted = [dependencies[name], ...own, ...peers];
      return wanted.every((version) => /^=?\d+\.\d+\.\d+$/.test(version)) ? [] : name;
    });

  // Whatever is named here belongs in `bundleDependencies`.
  expect(ranges).toEqual([]);
});

it('cannot be published', () => {
  expect(jsonIn(installed, 'package.json').private).toBe(true);
});

it('serves the app and the API reference, with the files that they name', async () => {
  const visitor = new Client(url);
  for (const page of ['/', '/api/docs']) {
    const { text } = await visitor.get(page).expect(200);
    const files = [...text.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
    expect(files).toContainEqual(expect.stringMatching(/\.js$/));
    for (const file of files) await visitor.get(file).expect(200);
  }
  await visitor.get('/api/openapi.json').expect(200);
});

it('teaches the course, rewards a learner and answers their question', async () => {
  const learner = await Client.learner(url);
  const modules = await learner.read('/api/modules');
  expect(modules).toHaveLength(16);

  await learner
    .post('/api/progress', { moduleId: modules[0].id, sectionsCompleted: [0] })
    .expect(200);
  await untilRewarded(learner, 'study-day');
  const question = { message: 'What is a language model?' };
  const { body } = await learner.post('/api/ai-mentor/chat', question).expect(200);
  expect(body.citations).not.toEqual([]);
});

it('runs as a command, on the data in the working directory', async () => {
  const { stdout } = await run(command, ['doctor'], { cwd: home, env: { PATH: process.env.PATH } });

  expect(stdout).toContain('in use by a running academy');
  expect(academy.output).toMatch(/Data is kept in .*home.\.data\n/);
  expect(existsSync(join(installed, '.data'))).toBe(false);
});

it('runs the demo', async () => {
  const address = await demo.ready();
  const password = await demo.printed(/Password +(\w+) /);
  const admin = await Client.signIn(address, await demo.printed(/Admin +(\S+)\n/), password);

  expect(admin.user.role).toBe('admin');
  expect(readdirSync(join(home, '.demo'))).toContain('database');
});
