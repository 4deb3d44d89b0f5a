import { formatQuantity } from '../../../shared/numbers/format';
import type { Calculator } from '../common/calculator';
import type { FieldReader } from '../common/field-reader';
import { PEOPLE } from '../common/fields';
import { calculateAbTest, LEVELS, type AbTest, type AbTestInput, type Variant } from './ab-test';
import { explainAbTest } from './explain-ab-test';

const variantFields = (letter: 'A' | 'B', initial: string) => ({
  name: { name: `name${letter}`, label: `Name of ${letter}`, initial },
  visitors: { name: `visitors${letter}`, label: `Visitors to ${letter}`, rule: PEOPLE },
  conversions: {
    name: `conversions${letter}`,
    label: `Conversions of ${letter}`,
    rule: { ...PEOPLE, min: 0 },
  },
});

export type VariantFields = ReturnType<typeof variantFields>;

export const A = variantFields('A', 'Control');
export const B = variantFields('B', 'Variant B');
export const LEVEL = {
  name: 'confidence',
  label: 'Confidence level',
  hint: 'How sure you want to be. Most tests use 95%.',
  initial: '95',
  options: LEVELS,
};

function readVariant(reader: FieldReader, fields: VariantFields): Variant {
  const visitors = reader.number(fields.visitors);
  const conversions = reader.number(fields.conversions);
  if (reader.accepts(fields.visitors, fields.conversions) && conversions > visitors) {
    reader.refuse(
      fields.conversions,
      `Cannot be more than the ${formatQuantity(visitors, 'visitor')}`,
    );
  }
  return { name: reader.name(fields.name, fields.name.initial), visitors, conversions };
}

export const abTestCalculator: Calculator<AbTestInput, AbTest> = {
  title: 'A/B Test Optimizer',
  text: 'Find out whether one version really beats the other, or whether to keep testing.',
  fields: [...Object.values(A), ...Object.values(B), LEVEL],
  example: { visitorsA: '1,000', conversionsA: '200', visitorsB: '1,000', conversionsB: '250' },
  read: (reader) => ({
    a: readVariant(reader, A),
    b: readVariant(reader, B),
    level: reader.choice(LEVEL),
  }),
  calculate: calculateAbTest,
  explain: explainAbTest,
  assumptions: [
    'Visitors were split at random over the same days, and each is counted once.',
    'The test is a two-sided, pooled two-proportion z-test. Confidence is 100% less its p-value, up to 99.9%. It is not the chance that the winner is better.',
    'You decide once, at a size chosen beforehand. Stopping as soon as a result looks significant finds false winners.',
    'The sample size is for 80% power, and supposes that the gap seen so far is the true one.',
  ],
};
