import { isEmail, ValidateBy } from 'class-validator';
import { normalizeEmail } from './normalize-email';

const MAX_LENGTH = 254;

const OPTIONS = {
  message: 'Must be an e-mail address',
  context: { schema: { type: 'string', format: 'email', maxLength: MAX_LENGTH } },
};

/** A quoted local part is legal, but lets commas and line breaks into a mail header. */
const isExactEmail = (value: unknown) =>
  typeof value === 'string' && isEmail(value) && !/["\s\p{C}]/u.test(value);

export const isEmailAddress = (value: unknown) =>
  typeof value === 'string' && value.isWellFormed() && isExactEmail(normalizeEmail(value));

/** Any spelling of an address. Whoever stores it, compares it or writes to it uses `normalizeEmail`. */
export const IsEmailAddress = () =>
  ValidateBy({ name: 'isEmailAddress', validator: { validate: isEmailAddress } }, OPTIONS);

/** An address that is shown just as it was typed. */
export const IsExactEmail = () =>
  ValidateBy({ name: 'isExactEmail', validator: { validate: isExactEmail } }, OPTIONS);
