import fc from 'fast-check';
import { SEEDED } from '../../testing';
import { abTestCalculator } from './ab-test/ab-test-calculator';
import { clvCalculator } from './clv/clv-calculator';
import { fromSearch } from './common/search-params';
import { evaluate, type Calculator } from './common/calculator';
import type { ChoiceSpec, FieldSpec, NumberSpec } from './common/fields';
import { conversionCalculator } from './conversion/conversion-calculator';
import { leadScoreCalculator } from './lead-score/lead-score-calculator';
import { roiCalculator } from './roi/roi-calculator';

const junk = fc.oneof(
  fc.constantFrom('', '0', '-1', '1e99', '1e999', '__proto__', 'constructor', '9'.repeat(400)),
  fc.string({ unit: 'binary' }),
);

/** Mostly what the field takes, and often the very limits, where divisions go wrong. */
function textFor(field: FieldSpec | NumberSpec | ChoiceSpec) {
  if ('options' in field) return fc.constantFrom(...Object.keys(field.options));
  if (!('rule' in field)) return fc.nat(100).map(String);
  const { kind, min, max } = field.rule;
  return fc
    .oneof(fc.constantFrom(min, max, 1), fc.integer({ min: 1, max: 100 }))
    .map((value) => (kind === 'percent' ? `${value}%` : `${value}`));
}

const numbersIn = (value: unknown): unknown[] =>
  value instanceof Object
    ? Object.values(value).flatMap(numbersIn)
    : [value].filter((each) => typeof each === 'number');

function describeAnyAddress<Input, Result>(calculator: Calculator<Input, Result>) {
  const { title, fields, example } = calculator;
  const entries = fields.map((field) =>
    fc
      .oneof({ weight: 20, arbitrary: textFor(field) }, { weight: 1, arbitrary: junk })
      .map((text) => [field.name, text]),
  );

  it(`${title} gives no NaN or Infinity, whatever the address`, () => {
    let answers = 0;
    fc.assert(
      fc.property(fc.tuple(...entries), (pairs) => {
        const texts = fromSearch(new URLSearchParams(pairs).toString(), fields);
        const { answer, problems } = evaluate(calculator, texts);
        expect(answer === undefined).toBe(problems.length > 0);
        if (!answer) return;
        answers++;
        expect(numbersIn(answer.result).filter((each) => !Number.isFinite(each))).toEqual([]);
        // The dash is what the formatters write in place of either.
        expect([answer.headline, ...answer.details].join()).not.toMatch(/NaN|Infinity|—|undefined/);
      }),
      { ...SEEDED, numRuns: 600 },
    );
    expect(answers).toBeGreaterThan(30);
  });

  it(`${title} answers its example`, () => {
    expect(evaluate(calculator, example).problems).toEqual([]);
  });
}

describeAnyAddress(roiCalculator);
describeAnyAddress(abTestCalculator);
describeAnyAddress(leadScoreCalculator);
describeAnyAddress(clvCalculator);
describeAnyAddress(conversionCalculator);
