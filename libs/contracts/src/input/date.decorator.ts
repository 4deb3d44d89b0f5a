import { isISO8601, matches, ValidateBy } from 'class-validator';

// ISO 8601 has many more forms than these, such as weeks, and times without a zone.
const DAY = /^2\d{3}-\d\d-\d\d$/;
const INSTANT = /^[12]\d{3}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/;

const isDateOfForm = (form: RegExp) => (value: unknown) =>
  typeof value === 'string' && matches(value, form) && isISO8601(value, { strict: true });

export const IsDay = () =>
  ValidateBy(
    { name: 'isDay', validator: { validate: isDateOfForm(DAY) } },
    {
      message: 'Must be a day, such as 2027-01-31',
      context: { schema: { type: 'string', format: 'date', pattern: '^2' } },
    },
  );

export const IsInstant = () =>
  ValidateBy(
    { name: 'isInstant', validator: { validate: isDateOfForm(INSTANT) } },
    {
      message: 'Must be a time with its zone, such as 2027-01-31T23:59:59Z',
      context: { schema: { type: 'string', format: 'date-time' } },
    },
  );
