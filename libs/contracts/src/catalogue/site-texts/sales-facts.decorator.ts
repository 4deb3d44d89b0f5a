import { ValidateBy } from 'class-validator';

const SALES_FACTS = [
  'course',
  'price',
  'guaranteeDays',
  'guaranteePeriod',
  'maxSeats',
  'modules',
  'duration',
  'tools',
  'templates',
  'materials',
] as const;

/** What the app fills in where a feature, question or answer has its name in braces. */
export type SalesFact = (typeof SALES_FACTS)[number];

function findUnknownFact(value: unknown): string | undefined {
  const names = typeof value === 'string' ? value.match(/(?<=\{)\w+(?=\})/g) : null;
  return names?.find((name) => !SALES_FACTS.some((fact) => fact === name));
}

export const HasOnlyKnownFacts = () =>
  ValidateBy(
    { name: 'hasOnlyKnownFacts', validator: { validate: (value) => !findUnknownFact(value) } },
    {
      message: ({ value }) =>
        `Has {${findUnknownFact(value)}}, which is not one of ${SALES_FACTS.join(', ')}`,
    },
  );
