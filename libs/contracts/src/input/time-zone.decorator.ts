import { ValidateBy } from 'class-validator';
import { TransformText } from './transform.decorator';

const ZONE_NAME = /^[A-Za-z][A-Za-z0-9_+/-]{0,63}$/;

/** The standard spelling of a time zone, or undefined if there is no such zone. */
function findStandardName(name: string): string | undefined {
  if (!ZONE_NAME.test(name)) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export const isIanaTimeZone = (value: unknown) =>
  typeof value === 'string' && findStandardName(value) !== undefined;

/** Unlike class-validator's `IsTimeZone`, it takes no offset such as `+01:00`, and only text. */
export const IsIanaTimeZone = () =>
  ValidateBy(
    { name: 'isIanaTimeZone', validator: { validate: isIanaTimeZone } },
    {
      message: 'Must be an IANA time zone, such as Europe/London',
      context: {
        schema: { type: 'string', pattern: ZONE_NAME.source, examples: ['Europe/London'] },
      },
    },
  );

/** Mends only the letter case: the standard name of Asia/Kolkata would be Asia/Calcutta. */
export const ToTimeZoneCase = () =>
  TransformText((name) => {
    const standard = findStandardName(name);
    return standard?.toLowerCase() === name.toLowerCase() ? standard : name;
  });
