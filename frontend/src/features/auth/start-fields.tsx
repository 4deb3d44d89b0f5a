import type { FirstAdmin } from '@academy/api-types';
import { useState } from 'react';
import { TextField } from '../../shared/form/field';
import type { FormValues } from '../../shared/form/form';
import { useSite } from '../../shared/site/queries';

const ACADEMY_NAME = 'emptyStart.academyName';
const COURSE_TITLE = 'emptyStart.courseTitle';

export function readEmptyStart(value: FormValues): FirstAdmin['emptyStart'] {
  if (value('start') !== 'empty') return undefined;
  return { academyName: value(ACADEMY_NAME), courseTitle: value(COURSE_TITLE) };
}

/** Lets the first admin keep the course that is there, or begin with nothing. */
export function StartFields() {
  const course = useSite().data?.course;
  const [start, setStart] = useState('shipped');

  // `START_WITH` has made the choice already.
  if (course === null) {
    return (
      <>
        <input type="hidden" name="start" value="empty" />
        <EmptyStartFields />
      </>
    );
  }

  const choices = [
    {
      value: 'shipped',
      label: 'The shipped course',
      hint: `${course ? `“${course.title}” comes` : 'It comes'} with its lessons and sales pages. You can edit it, and add courses of your own.`,
    },
    {
      value: 'empty',
      label: 'An empty academy',
      hint: 'For your own subject. The shipped course is removed for good.',
    },
  ];

  return (
    <>
      <fieldset className="grid min-w-0 grid-cols-1 gap-2">
        <legend className="mb-1.5 text-sm font-medium">Start with</legend>
        {choices.map(({ value, label, hint }) => (
          <label
            key={value}
            className="flex cursor-pointer gap-3 rounded-xl border px-4 py-3 transition-colors hover:border-brand has-checked:border-brand has-checked:bg-brand-soft"
          >
            <input
              type="radio"
              name="start"
              value={value}
              checked={value === start}
              className="mt-0.5 size-5 shrink-0 accent-brand"
              onChange={() => {
                setStart(value);
              }}
            />
            <span className="min-w-0 text-sm text-muted">
              <span className="block text-base font-medium text-ink">{label}</span> {hint}
            </span>
          </label>
        ))}
      </fieldset>
      {start === 'empty' && <EmptyStartFields />}
    </>
  );
}

function EmptyStartFields() {
  return (
    <>
      <TextField name={ACADEMY_NAME} label="Academy name" dir="auto" maxLength={60} required />
      <TextField
        name={COURSE_TITLE}
        label="Title of your first course"
        hint="It begins as a draft. You can change both names later."
        dir="auto"
        maxLength={100}
        required
      />
    </>
  );
}
