import { ValidateBy } from 'class-validator';

/** The `maxDecimalPlaces` option of `IsNumber` throws on a number such as 1e-7. */
export const MaxDecimalPlaces = (places: number) =>
  ValidateBy(
    {
      name: 'maxDecimalPlaces',
      validator: {
        validate: (value) => typeof value === 'number' && Number(value.toFixed(places)) === value,
      },
    },
    { message: `Must have at most ${places === 1 ? 'one decimal' : `${places} decimals`}` },
  );
