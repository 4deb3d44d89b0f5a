import type { Line } from '../lines';

const OPTION = /^(?:[-*•]\s+)?\(?([a-z])(?:[.)）]|:(?=\s))\s*([^]*)/i;
const ANSWER =
  /^(?:(?:correct|right)\s)?(?:answer|ans|antwort|réponse|respuesta|resposta|risposta)(?:\s*[:：]|[\s=–-]+(?=[a-z][.)]?$))\s*([^]*)/i;
const EXPLANATION = /^(?:explanation|feedback|rationale)\s*:\s*([^]*)/i;

/** Without the heading or bold type that a chat assistant gives to a line or to its label. */
export function stripEmphasis(text: string): string {
  const line = text.replace(/^#{2,6} +/, '');
  const [, bold, rest = ''] = /^\*\*([^*]+)\*\*([^]*)/.exec(line) ?? [];
  const isLabel =
    bold !== undefined && (rest === '' || /[.):]$/.test(bold) || rest.startsWith(':'));
  return isLabel ? bold + rest : line;
}

export const toOptionLetter = (place: number) => String.fromCharCode(65 + place);

const match = (pattern: RegExp, { text, isCode }: Line) =>
  isCode ? null : pattern.exec(stripEmphasis(text));

export function parseOption(line: Line): { letter: string; text: string } | undefined {
  const [, letter, text = ''] = match(OPTION, line) ?? [];
  return letter === undefined ? undefined : { letter: letter.toUpperCase(), text };
}

export const parseAnswer = (line: Line) => match(ANSWER, line)?.[1];
export const parseExplanation = (line: Line) => match(EXPLANATION, line)?.[1];

export const isOption = (text: string) => OPTION.test(stripEmphasis(text));
export const isExplanation = (text: string) => EXPLANATION.test(stripEmphasis(text));
export const isAnswer = (text: string) => ANSWER.test(stripEmphasis(text));
