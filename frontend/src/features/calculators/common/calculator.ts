import { FieldReader, type Problem } from './field-reader';
import type { FieldSpec, Texts } from './fields';

export interface Calculator<Input, Result> {
  title: string;
  text: string;
  fields: FieldSpec[];
  example: Texts;
  read: (reader: FieldReader) => Input;
  calculate: (input: Input) => Result;
  /** The result in plain language. */
  explain: (result: Result, currency: string) => Explanation;
  assumptions: string[];
}

export interface Explanation {
  headline: string;
  details: string[];
}

export interface Answer<Result> extends Explanation {
  result: Result;
  currency: string;
}

export function evaluate<Input, Result>(
  calculator: Calculator<Input, Result>,
  texts: Texts,
): { problems: Problem[]; answer?: Answer<Result> } {
  const reader = new FieldReader(texts);
  const input = calculator.read(reader);
  const { problems, currency = '$' } = reader;
  if (problems.length > 0) return { problems };

  const result = calculator.calculate(input);
  return { problems, answer: { result, currency, ...calculator.explain(result, currency) } };
}
