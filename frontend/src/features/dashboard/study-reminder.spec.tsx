import { screen, waitFor } from '@testing-library/react';
import { aStudyPlan, findRegion, openApp, refusal, someStats } from '../../testing';

const findReminder = () => findRegion('Daily Study Reminder');

describe('the daily study reminder', () => {
  it.each([
    [5, '25', '15 more minutes to reach your 20-minute goal.'],
    [45, '100', 'You have reached your 20-minute goal.'],
  ])('sets %i minutes against the goal', async (minutes, percent, text) => {
    openApp('/', {
      'GET /api/stats': someStats({ studyTimeTodayInAllCourses: minutes }),
      'GET /api/study-plan': aStudyPlan({ goalMinutes: 20 }),
    });

    const reminder = await findReminder();
    expect(await reminder.findByText(text)).toBeVisible();
    expect(reminder.getByRole('progressbar')).toHaveAttribute('aria-valuenow', percent);
  });

  it('marks a frozen day, even if the goal cannot be loaded', async () => {
    const frozen = { day: '2027-03-06', minutes: 0, studied: false, frozen: true };
    openApp('/', {
      'GET /api/stats': someStats({ week: someStats().week.with(5, frozen) }),
      'GET /api/study-plan': refusal(500, 'internal'),
    });

    const reminder = await findReminder();
    await reminder.findByText('We could not load your daily goal');
    expect(
      reminder.getByText('Saturday: 0 minutes, a freeze kept your streak'),
    ).toBeInTheDocument();
  });

  it('leads to the study plan, on every visit', async () => {
    const { follow } = openApp('/');

    for (let visit = 0; visit < 2; visit++) {
      await follow('Goal and reminders');
      const plan = await screen.findByRole('region', { name: 'Study plan' });
      await waitFor(() => expect(plan.parentElement).toHaveFocus());
      await follow('AI Business Academy');
    }
  });
});
