import { IS_LENGTH, ValidateBy, type ValidationOptions } from 'class-validator';

/**
 * class-validator's `Length`, but counted in UTF-16 units, as a browser counts for `maxlength`.
 * The original counts an emoji of up to three units as one, so a text could be three times as
 * large as the limits of requests and events allow for.
 */
export const Length = (min: number, max: number, options?: ValidationOptions) =>
  ValidateBy(
    {
      name: IS_LENGTH,
      constraints: [min, max],
      validator: {
        validate: (value) =>
          typeof value === 'string' && value.length >= min && value.length <= max,
      },
    },
    options,
  );
