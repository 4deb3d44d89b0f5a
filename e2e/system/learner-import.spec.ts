import { readBody, Client, eventually, hasAccess, PASSWORD, tokenIn } from '@academy/testing';
import { launchAcademy } from '@academy/testing/process';
import { randomUUID } from 'node:crypto';
import { loadedDataFolder } from '../support/loaded-data-folder';
import { COURSE_DIR } from '../support/tiny-course';
import { imported, sendFile } from '../support/transfers';

const PATIENCE_MS = 60_000;
const choices = { apply: true, access: true, invite: false };
let academy, admin;

/** A list whose addresses share a domain, by which the back office finds them. */
function buildList(count) {
  const domain = `${randomUUID()}.example`;
  const emails = Array.from({ length: count }, (_, index) => `learner${index}@${domain}`);
  return {
    domain,
    emails,
    file: ['Email,Name', ...emails.map((each) => `${each},Ana`)].join('\n'),
  };
}

async function countUsers(search, filter) {
  const response = await admin.get('/api/admin/users').query({ search, limit: 1, ...filter });
  return Number(response.get('x-total-count'));
}

const readProgress = (id) => admin.read(`/api/admin/imports/learners/${id}`);
const untilAllHaveAccess = ({ domain }, count) =>
  eventually(
    async () => expect(await countUsers(domain, { access: 'full' })).toBe(count),
    PATIENCE_MS,
  );

beforeAll(async () => {
  academy = await launchAcademy({ COURSE_DIR }, await loadedDataFolder(COURSE_DIR));
  admin = await Client.admin(academy.url);
});

afterAll(() => academy.stop());

it('makes each account once, when a file of several batches is sent twice at once', async () => {
  const list = buildList(450);
  const send = () => imported(admin, 'learners', list.file, choices);
  const reports = await Promise.all([send(), send()]);

  expect(reports).toMatchObject([{ applied: true }, { applied: true }]);
  expect(await countUsers(list.domain)).toBe(450);
  const made = reports.flatMap(({ learners }) => learners.filter(({ exists }) => !exists));
  expect(made.map(({ email }) => email).sort()).toEqual(list.emails.toSorted());
  await untilAllHaveAccess(list, 450);
});

it('finishes a confirmed import after a crash, and does not start it again when it is repeated', async () => {
  const list = buildList(1000);
  const send = (wait) =>
    sendFile(admin, 'imports/learners', list.file, { ...choices, wait }).set(
      'Idempotency-Key',
      list.domain,
    );
  const { importId, applied } = await readBody(send(false));
  await academy.halt('SIGKILL');
  await academy.resume();

  expect(applied).toBe(false);
  expect(await readBody(send(false))).toMatchObject({ importId });
  await untilAllHaveAccess(list, 1000);
  expect(await readProgress(importId)).toMatchObject({ total: 1000, saved: 1000, existing: 0 });
  expect(await admin.read('/api/admin/imports/learners')).toEqual([]);
});

it('invites each new learner once, with a link that leads to the course', async () => {
  const list = buildList(60);
  await imported(admin, 'learners', list.file, { ...choices, invite: true });

  const { link } = await academy.awaitMail(list.emails.at(-1), /^Your account/);
  const invited = academy.mail().filter(({ to }) => to.endsWith(list.domain));
  expect(invited.map(({ to }) => to).sort()).toEqual(list.emails.toSorted());

  const learner = await new Client(academy.url).authenticate('/api/auth/reset-password', {
    token: tokenIn(link),
    password: PASSWORD,
  });
  await eventually(async () => expect(await hasAccess(learner)).toBe(true));
});
