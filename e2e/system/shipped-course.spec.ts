import { Client } from '@academy/testing';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { academyWithClock } from '../support/academy-with-clock';
import { SHIPPED_COURSE } from '../support/tiny-course';
import { createZip, downloaded, filesIn, imported } from '../support/transfers';

const CONTENT = 'services/catalogue/content';
const shipped = (path) => readFileSync(join(CONTENT, path));
const paths = readdirSync(CONTENT, { recursive: true })
  .filter((path) => statSync(join(CONTENT, path)).isFile())
  .map((path) => path.replaceAll('\\', '/'));

const academy = academyWithClock(SHIPPED_COURSE);
let admin, archive;

beforeAll(async () => {
  admin = await Client.admin(academy.url);
  archive = await downloaded(admin, '/api/admin/course.zip');
});

it('is exported as the files that it was read from', () => {
  const files = filesIn(archive);

  expect(Object.keys(files).sort()).toEqual(paths.toSorted());
  for (const path of paths) {
    if (path.endsWith('.yaml')) {
      expect(parse(String(files[path]))).toMatchObject(parse(String(shipped(path))));
    } else {
      expect({ path, isSame: files[path].equals(shipped(path)) }).toEqual({ path, isSame: true });
    }
  }
});

it('is no change when its export is imported', async () => {
  expect(await imported(admin, 'course', archive)).toMatchObject({ problems: [], changes: [] });
});

it('is no change when its folder is zipped and imported', async () => {
  const zipped = createZip(Object.fromEntries(paths.map((at) => [`content/${at}`, shipped(at)])));
  expect(await imported(admin, 'course', zipped)).toMatchObject({ problems: [], changes: [] });
});

it("serves a figure under its module's lock, and forbids it to run a script", async () => {
  const { content } = await admin.read('/api/modules/prompting');
  const [address] = /\/api\/modules\/prompting\/files\/\w+/.exec(JSON.stringify(content));
  const { headers } = await admin.get(address).expect(200);

  expect(headers['content-type']).toBe('image/svg+xml');
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';.* sandbox$/);
  await (await Client.learner(academy.url)).get(address).expect(403);
});
