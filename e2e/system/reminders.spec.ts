import { Client, eventually } from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';
import { onboardingAnswers } from '../support/sample-bodies';

const academy = academyWithClock();
const REMINDER = /Time to study|streak going/;
const plan = async (learner, changes) => (await learner.patch('/api/study-plan', changes)).body;

async function subscriber(reminderHour) {
  const learner = await Client.learner(academy.url, { timeZone: 'Asia/Kolkata' });
  await plan(learner, { reminderHour });
  return learner;
}

/** Moves to this hour in India, and waits until a new subscriber's reminder shows that all were sent. */
async function remindersAt(day, hour, minutes = '00') {
  academy.clock.set(`2027-03-${day}T${hour}:${minutes}+05:30`);
  const control = await subscriber(hour);
  academy.clock.advance(15 * 60_000);
  await academy.awaitMail(control.user.email, REMINDER);
  await eventually(async () =>
    expect(await academy.query('select from accounts.jobs')).toEqual([]),
  );
  return ({ user }) =>
    academy.mail().filter(({ to, subject }) => to === user.email && REMINDER.test(subject));
}

it('takes the daily goal from the onboarding answers, until the learner sets one', async () => {
  const learner = await Client.learner(academy.url);
  await learner.post('/api/onboarding', onboardingAnswers());
  const suggested = { goalMinutes: 25, suggestedMinutes: 25, reminderHour: null };
  expect(await learner.read('/api/study-plan')).toEqual(suggested);

  await plan(learner, { goalMinutes: 5 });
  expect(await plan(learner, { reminderHour: 0 })).toMatchObject({ goalMinutes: 5 });
  expect(await plan(learner, { goalMinutes: null })).toEqual({ ...suggested, reminderHour: 0 });
});

it('reminds only those who asked and have not studied, at their hour, once a day', async () => {
  academy.clock.set('2027-03-10T12:00+05:30');
  const idle = await subscriber(18);
  const busy = await subscriber(18);
  const later = await subscriber(20);
  const unasked = await Client.learner(academy.url, { timeZone: 'Asia/Kolkata' });
  await busy.complete('counting', 'a');
  await eventually(async () => expect(await academy.backlog()).toBe(0));

  let sentTo = await remindersAt(10, 18);
  expect([idle, busy, later, unasked].map((each) => sentTo(each).length)).toEqual([1, 0, 0, 0]);

  await plan(idle, { reminderHour: 20 });
  sentTo = await remindersAt(10, 20);
  expect([idle, busy, later].map((each) => sentTo(each).length)).toEqual([1, 0, 1]);

  sentTo = await remindersAt(11, 18);
  expect(sentTo(busy)).toMatchObject([{ subject: 'Keep your 1-day streak going' }]);
});

it('unsubscribes in one click, as a mail program does it', async () => {
  academy.clock.set('2027-03-20T12:00+05:30');
  const learner = await subscriber(18);
  const [{ headers }] = (await remindersAt(20, 18))(learner);
  expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');

  const [, address] = /^List-Unsubscribe: <(.*)>$/m.exec(headers);
  const opened = await fetch(address, { redirect: 'manual' });
  expect(opened.headers.get('location')).toBe(`/unsubscribe?token=${address.split('/').at(-1)}`);

  const body = new URLSearchParams('List-Unsubscribe=One-Click');
  expect((await fetch(address, { method: 'POST', body })).status).toBe(204);
  expect((await remindersAt(21, 18))(learner)).toHaveLength(1);
});
