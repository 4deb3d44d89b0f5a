import type { QuestionAnswer, AskedQuestion, Solution } from '../catalogue/question.contract';

type Asked = Pick<AskedQuestion, 'type' | 'options' | 'matches' | 'unit'>;

/** An answer in words, with a line for each of its parts. */
export function describeAnswer(question: Asked, answer: QuestionAnswer): string[] {
  const { type, options, matches = [], unit } = question;
  if (typeof answer === 'string') return [answer];
  if (typeof answer === 'number') {
    return [type === 'number' ? withUnit(answer, unit) : (options[answer] ?? '')];
  }
  if (type === 'matching') {
    return answer.map((match, index) => `${options[index] ?? ''} → ${matches[match] ?? ''}`);
  }
  const texts = answer.map((option) => options[option] ?? '');
  return type === 'ordering' ? texts.map((text, index) => `${index + 1}. ${text}`) : texts;
}

/** The right answer in words, with any tolerance. */
export function describeKey(
  question: Asked,
  { correctAnswer, tolerance }: Omit<Solution, 'explanation'>,
): string[] {
  const margin = tolerance ? `, give or take ${withUnit(tolerance, question.unit)}` : '';
  return describeAnswer(question, correctAnswer).map((line) => line + margin);
}

function withUnit(value: number, unit = ''): string {
  const sign = value < 0 ? '-' : '';
  const digits = Math.abs(value).toLocaleString('en-US', { maximumSignificantDigits: 17 });
  if (/^\p{Sc}$/u.test(unit)) return sign + unit + digits;
  return sign + digits + (unit === '' || unit === '%' ? unit : ` ${unit}`);
}
