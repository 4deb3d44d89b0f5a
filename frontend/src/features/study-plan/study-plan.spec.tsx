import { screen, waitFor } from '@testing-library/react';
import {
  aStudyPlan,
  enableStrictMode,
  findHeading,
  findToast,
  live,
  noConnection,
  noContent,
  openApp,
  refusal,
  VISITOR,
} from '../../testing';

const SAVE = 'PATCH /api/study-plan';
const UNSUBSCRIBE = 'POST /api/reminders/unsubscribe/abc';

describe('the study plan', () => {
  it('turns on a reminder at midnight, and leaves the goal to the suggestion', async () => {
    const { api, user, press } = openApp('/profile', { [SAVE]: aStudyPlan({ reminderHour: 0 }) });
    const reminder = await screen.findByLabelText('Reminder e-mail');
    expect(reminder).toHaveDisplayValue('No reminders');
    expect(reminder).toHaveAccessibleDescription(/ana@example.com.*Europe\/Lisbon/);

    await user.selectOptions(reminder, 'At 12:00 AM');
    await press('Save study plan');

    await findToast('Study plan saved');
    expect(api.listBodies(SAVE)).toEqual([{ reminderHour: 0 }]);
    expect(reminder).toHaveDisplayValue('At 12:00 AM');
  });

  it('goes back to the suggestion and to no reminders', async () => {
    const { api, user, press } = openApp('/profile', {
      'GET /api/study-plan': aStudyPlan({ goalMinutes: 7, reminderHour: 18 }),
      [SAVE]: aStudyPlan(),
    });
    const goal = await screen.findByLabelText('Daily goal');
    expect(goal).toHaveDisplayValue('7 min a day');

    await user.selectOptions(goal, '10 min a day (suggested)');
    await user.selectOptions(screen.getByLabelText('Reminder e-mail'), 'No reminders');
    await press('Save study plan');

    await findToast('Study plan saved');
    expect(api.listBodies(SAVE)).toEqual([{ goalMinutes: null, reminderHour: null }]);
  });

  it('follows a new suggestion', async () => {
    const { api } = openApp('/profile');
    const goal = await screen.findByLabelText('Daily goal');

    api.answers['GET /api/study-plan'] = aStudyPlan({ goalMinutes: 35, suggestedMinutes: 35 });
    live.send({ type: 'account' });

    await waitFor(() => expect(goal).toHaveDisplayValue('35 min a day (suggested)'));
  });
});

describe('the link in a reminder', () => {
  it('unsubscribes a visitor as it opens, once', async () => {
    enableStrictMode();
    const { api } = openApp('/unsubscribe?token=abc', { ...VISITOR, [UNSUBSCRIBE]: noContent });

    await findHeading('You are unsubscribed');
    expect(api.writes).toEqual([UNSUBSCRIBE]);
  });

  it.each(['', '?token=abc'])('says when "%s" does not work', async (query) => {
    openApp(`/unsubscribe${query}`, { [UNSUBSCRIBE]: refusal(400, 'invalid_input') });

    await findHeading('This link does not work');
    expect(screen.getByRole('link', { name: 'Open your study plan' })).toHaveAttribute(
      'href',
      '/profile#study-plan',
    );
  });

  it('claims nothing on a dropped connection, and can be tried again', async () => {
    const { api, press } = openApp('/unsubscribe?token=abc', { [UNSUBSCRIBE]: noConnection });
    await findHeading('We could not load your link');

    api.answers[UNSUBSCRIBE] = noContent;
    await press('Try again');

    expect(await findHeading('You are unsubscribed')).toBeVisible();
  });
});
