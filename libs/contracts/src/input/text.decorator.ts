import { ValidateBy, type ValidationOptions } from 'class-validator';
import { applyDecorators } from './apply-decorators';

export const IS_NOT_BLANK = 'isNotBlank';
export const IS_SINGLE_LINE = 'isSingleLine';

/** No field allows a longer text. */
export const MAX_FIELD_LENGTH = 2_000_000;

/**
 * For a check that reads the whole text. class-validator runs a field's checks from the bottom up,
 * so such a check comes before `Length`, and must not spend seconds on a text that it will refuse.
 */
export const isBoundedText = (value: unknown): value is string =>
  typeof value === 'string' && value.length <= MAX_FIELD_LENGTH;

const VISIBLE_CHARACTER = /[^\s\p{Default_Ignorable_Code_Point}]/u;
const CONTROL_OR_LINE_BREAK = /[\p{Cc}\p{Zl}\p{Zp}]/u;

const isNotBlank = (value: unknown) => isBoundedText(value) && VISIBLE_CHARACTER.test(value);

const isSingleLine = (value: unknown) => isBoundedText(value) && !CONTROL_OR_LINE_BREAK.test(value);

/** Text that has something to see in it. */
export const IsNotBlank = (options?: ValidationOptions) =>
  ValidateBy({ name: IS_NOT_BLANK, validator: { validate: isNotBlank } }, options);

/** One line that is not blank, and has no control character. */
export const IsSingleLine = (options?: ValidationOptions) =>
  applyDecorators(
    IsNotBlank(options),
    ValidateBy({ name: IS_SINGLE_LINE, validator: { validate: isSingleLine } }, options),
  );
