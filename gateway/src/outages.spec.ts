import { unavailable } from '@academy/contracts';
import { MINUTE, Notices, readSettings } from '@academy/platform';
import { TestClock } from '@academy/testing';
import { Course } from './course/course.service';
import { SignIns } from './sign-in/sign-in.service';

// What the gateway does with a copy that is too old to vouch for, while its owner is down.

const context = { actor: null, requestId: 'request-1' };
let answer, notices;
const services = { call: () => answer() };
const goDown = () => (answer = () => Promise.reject(unavailable()));

beforeEach(() => {
  notices = Object.assign(new Notices(), { vouchFor: () => false });
});

it('goes on with the course that it last saw, and asks again when it can', async () => {
  const course = new Course(services, notices, {});
  const ids = async () => [...(await course.modules(context)).keys()];

  goDown();
  await expect(ids()).rejects.toMatchObject({ statusCode: 503 });
  answer = async () => [{ id: 'first' }];
  await ids();
  goDown();
  expect(await ids()).toEqual(['first']);
  answer = async () => [{ id: 'second' }];
  expect(await ids()).toEqual(['second']);
});

describe('a sign-in that it has seen', () => {
  const clock = new TestClock();
  let signIns;
  const identify = () => signIns.identify({ id: 'request-1' });

  beforeEach(async () => {
    signIns = new SignIns(services, { tokens: () => ['token'] }, readSettings({}), clock, notices);
    answer = async () => ({ account: { id: 'ana', role: 'learner' } });
    await identify();
  });

  it('holds for a quarter of an hour, and is then a 503, never a 401', async () => {
    goDown();
    clock.advance(14 * MINUTE);
    expect((await identify()).actor.id).toBe('ana');
    clock.advance(MINUTE);
    await expect(identify()).rejects.toMatchObject({ statusCode: 503 });
  });

  it('does not hold once the account is known to have changed', async () => {
    notices.send('ana', { type: 'account' });
    goDown();
    await expect(identify()).rejects.toMatchObject({ statusCode: 503 });
  });

  it('does not hold for an admin', async () => {
    answer = async () => ({ account: { id: 'ana', role: 'admin' } });
    await identify();
    goDown();
    await expect(identify()).rejects.toMatchObject({ statusCode: 503 });
  });

  it('does not come back once it is known to have ended', async () => {
    answer = async () => null;
    expect(await identify()).toBeUndefined();
    goDown();
    await expect(identify()).rejects.toMatchObject({ statusCode: 503 });
  });
});
