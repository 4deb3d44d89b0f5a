import { unavailable } from '@academy/contracts';
import { MINUTE, NoticeChannel, readSettings } from '@academy/platform';
import { TestClock } from '@academy/testing';
import { CatalogueService } from './catalogue/catalogue.service';
import { SignInService } from './sign-in/sign-in.service';

// What the gateway does with a cached answer that may be out of date, while its service is down.

const context = { actor: null, requestId: 'request-1' };
let answer, notices;
const services = { call: () => answer() };
const goDown = () => (answer = () => Promise.reject(unavailable()));

beforeEach(() => {
  notices = Object.assign(new NoticeChannel(), { isFresh: () => false });
});

it('goes on with the course that it last saw, and asks again when it can', async () => {
  const catalogue = new CatalogueService(services, notices);
  const ids = async () => [...(await catalogue.get(context)).modules.keys()];

  goDown();
  await expect(ids()).rejects.toMatchObject({ statusCode: 503 });
  answer = async () => ({ courses: [], modules: [{ id: 'first' }] });
  await ids();
  goDown();
  expect(await ids()).toEqual(['first']);
  answer = async () => ({ courses: [], modules: [{ id: 'second' }] });
  expect(await ids()).toEqual(['second']);
});

describe('a sign-in that it has seen', () => {
  const clock = new TestClock();
  const ana = { id: 'ana', courseIds: [], staffRoles: [], taughtCourseIds: [] };
  let signIns;
  const authenticate = () => signIns.authenticate({ id: 'request-1' });

  beforeEach(async () => {
    signIns = new SignInService(
      services,
      { readTokens: () => ['token'] },
      readSettings({}),
      clock,
      notices,
    );
    answer = async () => ({ account: { ...ana, role: 'learner' } });
    await authenticate();
  });

  it('holds for a quarter of an hour, and is then a 503, never a 401', async () => {
    goDown();
    clock.advance(14 * MINUTE);
    expect((await authenticate()).actor.id).toBe('ana');
    clock.advance(MINUTE);
    await expect(authenticate()).rejects.toMatchObject({ statusCode: 503 });
  });

  it('does not hold once the account is known to have changed', async () => {
    notices.send('ana', { type: 'account' });
    goDown();
    await expect(authenticate()).rejects.toMatchObject({ statusCode: 503 });
  });

  it.each([
    ['an admin', { role: 'admin' }],
    ['support', { role: 'learner', staffRoles: ['support'] }],
    ['an instructor', { role: 'learner', taughtCourseIds: ['main'] }],
  ])('does not hold for %s', async (_, rights) => {
    answer = async () => ({ account: { ...ana, ...rights } });
    await authenticate();
    goDown();
    await expect(authenticate()).rejects.toMatchObject({ statusCode: 503 });
  });

  it('does not come back once it is known to have ended', async () => {
    answer = async () => null;
    expect(await authenticate()).toBeUndefined();
    goDown();
    await expect(authenticate()).rejects.toMatchObject({ statusCode: 503 });
  });
});
