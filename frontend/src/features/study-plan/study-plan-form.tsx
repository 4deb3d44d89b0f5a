import type { StudyPlan, StudyPlanChange } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useUser } from '../../shared/account/user';
import { SelectField } from '../../shared/form/field';
import { Form } from '../../shared/form/form';
import { duration } from '../../shared/lib/format';
import { showToast } from '../../shared/ui/toasts';
import { updateStudyPlan } from './queries';

const GOALS = [5, 10, 15, 20, 30, 45, 60, 90, 120];
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

const clockTime = (hour: number) => `${hour % 12 || 12}:00 ${hour < 12 ? 'AM' : 'PM'}`;

export function StudyPlanForm({ plan }: { plan: StudyPlan }) {
  const client = useQueryClient();
  const { email, timeZone } = useUser();
  // Only edited fields are sent, so that a goal left alone goes on following the suggestion.
  const [edits, setEdits] = useState<StudyPlanChange>({});

  const ownGoal = plan.goalMinutes === plan.suggestedMinutes ? null : plan.goalMinutes;
  const shown = { goalMinutes: ownGoal, reminderHour: plan.reminderHour, ...edits };
  const goals = [...new Set([...GOALS, plan.goalMinutes, plan.suggestedMinutes])].sort(
    (a, b) => a - b,
  );

  const bind = (name: keyof StudyPlanChange) => ({
    name,
    value: shown[name] ?? '',
    onChange({ target: { value } }: { target: { value: string } }) {
      setEdits((others) => ({ ...others, [name]: value === '' ? null : Number(value) }));
    },
  });

  async function save() {
    await updateStudyPlan(client, edits);
    setEdits((latest) => (latest === edits ? {} : latest));
    showToast({ title: 'Study plan saved' });
  }

  return (
    <Form inline submitLabel="Save study plan" onSubmit={save}>
      <SelectField
        label="Daily goal"
        hint="Your dashboard shows each day against it."
        {...bind('goalMinutes')}
      >
        {goals.map((minutes) => {
          const isSuggested = minutes === plan.suggestedMinutes;
          return (
            <option key={minutes} value={isSuggested ? '' : minutes}>
              {`${duration(minutes)} a day${isSuggested ? ' (suggested)' : ''}`}
            </option>
          );
        })}
      </SelectField>
      <SelectField
        label="Reminder e-mail"
        hint={`At most one a day to ${email}, and only if you have not studied that day. Times are in ${timeZone.replaceAll('_', ' ')}.`}
        {...bind('reminderHour')}
      >
        <option value="">No reminders</option>
        {HOURS.map((hour) => (
          <option key={hour} value={hour}>
            {`At ${clockTime(hour)}`}
          </option>
        ))}
      </SelectField>
    </Form>
  );
}
