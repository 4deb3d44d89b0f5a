import {
  awaitMail,
  readBody,
  buy,
  Client,
  eventually,
  hasAccess,
  PASSWORD,
  removeFolder,
  shopper,
  tokenIn,
} from '@academy/testing';
import { academyAt } from '../compatibility/academy';
import { loadedDataFolder } from '../support/loaded-data-folder';
import { COURSE_DIR } from '../support/tiny-course';
import { imported } from '../support/transfers';

const TIME = '2027-03-01T12:00Z';
const OTHER_PASSWORD = 'another long password';

/** Accounts as a release stored them. Each pair shares a mailbox. */
const STORED = {
  curly: ['o’neil@old.example', PASSWORD],
  straight: ["o'neil@old.example", OTHER_PASSWORD],
  // Neither is in normal form, and their passwords are the same.
  encoded: ["d'arc@xn--bcher-kva.example", PASSWORD],
  typed: ['d’arc@bücher.example', PASSWORD],
  alone: ['ana@xn--bcher-kva.example', PASSWORD],
};

const ids = {};
let folder, academy, admin, visitor, earlierLink;

const signIn = (email, password) => Client.signIn(academy.url, email, password);
const register = (email) =>
  new Client(academy.url).post('/api/auth/register', { email, password: PASSWORD, firstName: 'A' });
const duplicates = async () =>
  (await admin.read('/api/admin/duplicate-accounts')).map(({ accounts }) =>
    accounts.map(({ email }) => email).sort(),
  );

async function resetLink(typed, mailbox, nth) {
  await new Client(academy.url).post('/api/auth/forgot-password', { email: typed }).expect(204);
  return awaitMail(folder, mailbox, /^Reset/, nth);
}
const reset = ({ link }, password) =>
  new Client(academy.url).authenticate('/api/auth/reset-password', {
    token: tokenIn(link),
    password,
  });

/** Fills an academy, and takes its tables back to before addresses had a normal form. */
async function storeAsReleased() {
  const { url, pool, stop, caughtUp } = await academyAt(TIME, folder);
  for (const [name, [, password]] of Object.entries(STORED)) {
    ids[name] = (await Client.learner(url, { email: `${name}@example.com`, password })).user.id;
  }
  await new Client(url).post('/api/auth/forgot-password', { email: 'alone@example.com' });
  earlierLink = await awaitMail(folder, 'alone@example.com', /^Reset/);
  await buy(await shopper(url));
  await caughtUp();

  for (const [name, [email]] of Object.entries(STORED)) {
    await pool.query('update accounts.profiles set email = $2 where id = $1', [ids[name], email]);
    await pool.query('update accounts.links set email = $2 where user_id = $1', [ids[name], email]);
  }
  await pool.query('update payments.order_details set email = $1', [STORED.alone[0]]);
  await pool.query(`
    alter table accounts.profiles drop column mailbox;
    delete from accounts.migrations where name similar to '(AddPartingAddresses|NormaliseAddresses|SendErasedAddresses)%';
    delete from payments.migrations where name like 'NormaliseAddresses%'`);
  await stop();
}

beforeAll(async () => {
  folder = await loadedDataFolder(COURSE_DIR);
  await storeAsReleased();
  academy = await academyAt(TIME, folder);
  [admin, visitor] = [await Client.admin(academy.url), new Client(academy.url)];
});

afterAll(async () => {
  await academy.stop();
  removeFolder(folder);
});

it.each([
  ['a@bücher.example', 'a@xn--bcher-kva.example'],
  ['o’neil@example.com', "o'neil@example.com"],
  ['ＪＯＳＥ\u0301＠example.com.', 'josé@example.com\u200B'],
])('makes one account of %s and %s', async (one, other) => {
  const answers = await Promise.all([register(one), register(other)]);
  expect(answers.map(({ ok, status }) => ok || status).sort()).toEqual([409, true]);

  const { id } = answers.find(({ ok }) => ok).body;
  for (const email of [one, other]) {
    expect((await signIn(email)).user.id).toBe(id);
    const found = await readBody(admin.get('/api/admin/users').query({ search: email }));
    expect(found).toContainEqual(expect.objectContaining({ id }));
  }
});

it('respells a stored address, and keeps its mailed link and its purchase as a visitor', async () => {
  const ana = await reset(earlierLink, OTHER_PASSWORD);
  expect(ana.user).toMatchObject({ id: ids.alone, email: 'ana@bücher.example' });
  await eventually(async () => expect(await hasAccess(ana)).toBe(true));
  await register(STORED.alone[0]).expect(409);
});

describe('stored accounts that share a mailbox', () => {
  it('each sign in by their own spelling, even with the same password', async () => {
    for (const name of ['curly', 'straight', 'encoded', 'typed']) {
      expect((await signIn(...STORED[name])).user.id).toBe(ids[name]);
    }
  });

  it('are told apart by their passwords under any spelling', async () => {
    expect((await signIn(STORED.straight[0], PASSWORD)).user.id).toBe(ids.curly);
    await visitor
      .post('/api/auth/login', { email: STORED.curly[0], password: 'neither of them' })
      .expect(401);
  });

  it('each reset their own password, by mail to the normal form', async () => {
    const mail = await resetLink(STORED.curly[0], STORED.straight[0], 1);
    expect(mail.text).toContain(`the account ${STORED.curly[0]}`);
    expect((await reset(mail, PASSWORD)).user.id).toBe(ids.curly);

    const second = await resetLink(STORED.straight[0], STORED.straight[0], 2);
    expect((await reset(second, OTHER_PASSWORD)).user.id).toBe(ids.straight);
  });

  it('get no third, by registration, a change of address or an import', async () => {
    const email = "d'arc@bücher.example";
    await register(email).expect(409);
    const learner = await Client.learner(academy.url);
    await learner.put('/api/profile/email', { email, currentPassword: PASSWORD }).expect(409);

    const file = `Email,Name\n${email},Jo`;
    const { learners } = await imported(admin, 'learners', file, { apply: true });
    expect(learners).toMatchObject([{ exists: true }]);
    expect(await readBody(admin.get('/api/admin/users').query({ search: email }))).toHaveLength(2);
  });

  it('are listed for admins until one is deleted or changes its address', async () => {
    expect(await duplicates()).toEqual([
      [STORED.encoded[0], STORED.typed[0]],
      [STORED.straight[0], STORED.curly[0]],
    ]);

    await academy.pool.query(
      `insert into accounts.jobs (kind, payload, request_id, run_at)
       values ('send-mail', $1, 'waiting', '2030-01-01')`,
      [{ to: STORED.straight[0], userId: ids.curly, subject: 'For the one that stays', text: '' }],
    );
    await admin.delete(`/api/admin/users/${ids.straight}`).expect(204);
    const stays = await signIn(...STORED.curly);
    expect(JSON.stringify(await stays.read('/api/profile/data'))).toContain('the one that stays');

    const mover = await signIn(...STORED.typed);
    const email = 'moved@example.com';
    await readBody(mover.put('/api/profile/email', { email, currentPassword: PASSWORD }));
    const { link } = await awaitMail(folder, email, /^Confirm/);
    await readBody(mover.post('/api/auth/verify-email', { token: tokenIn(link) }));

    expect(await duplicates()).toEqual([]);
    expect((await signIn(STORED.straight[0])).user.id).toBe(ids.curly);
    expect((await signIn(STORED.typed[0])).user.id).toBe(ids.encoded);
    await register(STORED.straight[0]).expect(409);
  });
});
