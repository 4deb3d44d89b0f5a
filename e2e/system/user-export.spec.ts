import { Client, PASSWORD, tokenIn } from '@academy/testing';
import { parse } from 'csv-parse/sync';
import { academyWithClock } from '../support/academy-with-clock';
import { imported } from '../support/transfers';

const academy = academyWithClock();
const emails = Array.from({ length: 1001 }, (_, index) => `learner-${1000 + index}@example.com`);
const waitingPages = () => academy.query('select page from accounts.export_pages');
let admin;

async function exported(query) {
  const url = `${academy.url}/api/admin/users.csv?${new URLSearchParams(query)}`;
  const answer = await fetch(url, { headers: { cookie: admin.cookie } });
  expect(answer.status).toBe(200);
  return parse(await answer.text(), { bom: true, columns: true }).map((row) => row.Email);
}

beforeAll(async () => {
  admin = await Client.admin(academy.url);
  for (const part of [emails.slice(500), emails.slice(0, 500)]) {
    const file = ['Email,First name', ...part.map((email) => `${email},Ana`)].join('\n');
    await imported(admin, 'learners', file, { apply: true, invite: false });
  }
});

it('exports a list of several pages in its order, and leaves none of them behind', async () => {
  expect(await exported({ role: 'learner', sort: 'email', order: 'asc' })).toEqual(emails);
  expect(await exported({ role: 'learner', sort: 'email' })).toEqual(emails.toReversed());
  expect(await exported({ search: 'nobody' })).toEqual([]);
  expect(await waitingPages()).toEqual([]);
});

it('counts as active only those who came themselves, whatever an admin did to the others', async () => {
  const activeToday = async () => (await admin.read('/api/admin/users/statistics')).activeToday;
  const [{ id, email }] = await admin.read('/api/admin/users?role=learner&limit=1');
  await admin.put(`/api/admin/users/${id}/access`).expect(204);
  await admin.post(`/api/admin/users/${id}/password-reset`);
  const { link } = await academy.awaitMail(email, /Reset/);

  expect(await activeToday()).toBe(1);
  expect((await admin.read(`/api/admin/users/${id}`)).lastActiveAt).toBeNull();
  expect((await admin.read('/api/admin/analytics')).active.total).toBe(0);

  academy.clock.advance(1000);
  await new Client(academy.url).authenticate('/api/auth/reset-password', {
    token: tokenIn(link),
    password: PASSWORD,
  });
  expect(await activeToday()).toBe(2);
  const latest = await admin.read('/api/admin/users?sort=lastActiveAt&limit=2');
  expect(latest.map((user) => user.id)).toEqual([id, admin.user.id]);
});

it('removes the pages of an export that was abandoned a day ago, and no others', async () => {
  await academy.query(
    `insert into accounts.export_pages
     select gen_random_uuid(), hours, '{}', $1::timestamptz - hours * interval '1 hour'
     from unnest(array[23, 25]) as hours`,
    [academy.clock.now()],
  );

  await exported({ role: 'admin' });
  expect(await waitingPages()).toEqual([{ page: 23 }]);
});

it('breaks the download when a page is lost, and does not end the file early', async () => {
  await academy.query(
    `create function lose_page() returns trigger language plpgsql
     as 'begin delete from accounts.export_pages where page = 1; return null; end'`,
  );
  await academy.query(
    'create trigger lose_page after insert on accounts.export_pages execute function lose_page()',
  );

  await expect(exported({ role: 'learner' })).rejects.toThrow('terminated');
});
