import { ValidateBy, type ValidationOptions } from 'class-validator';
import { applyDecorators } from './apply-decorators';

export const IS_NOT_BLANK = 'isNotBlank';
export const IS_SINGLE_LINE = 'isSingleLine';

const VISIBLE_CHARACTER = /[^\s\p{Default_Ignorable_Code_Point}]/u;
const CONTROL_OR_LINE_BREAK = /[\p{Cc}\p{Zl}\p{Zp}]/u;

const isNotBlank = (value: unknown) => typeof value === 'string' && VISIBLE_CHARACTER.test(value);

const isSingleLine = (value: unknown) =>
  typeof value === 'string' && !CONTROL_OR_LINE_BREAK.test(value);

/** Text that has something to see in it. */
export const IsNotBlank = (options?: ValidationOptions) =>
  ValidateBy({ name: IS_NOT_BLANK, validator: { validate: isNotBlank } }, options);

/** One line that is not blank, and has no control character. */
export const IsSingleLine = (options?: ValidationOptions) =>
  applyDecorators(
    IsNotBlank(options),
    ValidateBy({ name: IS_SINGLE_LINE, validator: { validate: isSingleLine } }, options),
  );
