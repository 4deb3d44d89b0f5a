import type {
  AskedQuestion,
  AskedQuickQuestion,
  QuickQuestion,
  ShownQuestion,
  Solution,
  WrittenQuestion,
} from '../catalogue/question.contract';
import { rearrange, scramble } from './scramble';

/** Two that were never in the written order would always be the wrong way round. */
const mix = (texts: string[], seed: string) =>
  (texts.length > 2 ? rearrange : scramble)(texts, seed);

/**
 * Hides the key of an ordering or a matching, which is in the written order. One seed always gives
 * one order. The options of a choice keep theirs.
 */
export function showQuestion(written: WrittenQuestion, seed: string): ShownQuestion {
  const { id, question, explanation } = written;
  const common = { id, question, explanation };
  const ownSeed = `${seed} ${id}`;

  switch (written.type) {
    case 'multiple': {
      const { type, options, correctAnswers } = written;
      return { ...common, type, options, correctAnswer: correctAnswers };
    }
    case 'number': {
      const { type, correctNumber: correctAnswer, tolerance, unit } = written;
      return { ...common, type, options: [], ...(unit && { unit }), correctAnswer, tolerance };
    }
    case 'text': {
      const { type, acceptedAnswers } = written;
      const [correctAnswer = ''] = acceptedAnswers;
      return { ...common, type, options: [], correctAnswer, acceptedAnswers };
    }
    case 'ordering': {
      const options = mix(written.options, ownSeed);
      const correctAnswer = written.options.map((text) => options.indexOf(text));
      return { ...common, type: written.type, options, correctAnswer };
    }
    case 'matching': {
      const matches = mix([...new Set(written.matches)], ownSeed);
      const correctAnswer = written.matches.map((text) => matches.indexOf(text));
      return { ...common, type: written.type, options: written.options, matches, correctAnswer };
    }
    default:
      return { ...common, options: written.options, correctAnswer: written.correctAnswer };
  }
}

/** A lesson is the same for everyone, and the service that grades must find the order that it had. */
export const showQuickQuestion = (written: WrittenQuestion) => showQuestion(written, 'lesson');

/** Each field is named, so that a new one is withheld by default. */
export function toAskedQuestion(shown: ShownQuestion): AskedQuestion {
  const { id, type, question, options, matches, unit } = shown;
  return {
    id,
    ...(type && { type }),
    question,
    options,
    ...(matches && { matches }),
    ...(unit && { unit }),
  };
}

export const toAskedQuickQuestion = (written: QuickQuestion): AskedQuickQuestion => ({
  ...toAskedQuestion(showQuickQuestion(written)),
  ...(written.after && { after: written.after }),
});

export const toSolution = (shown: ShownQuestion): Solution => ({
  correctAnswer: shown.correctAnswer,
  ...(shown.type === 'number' && { tolerance: shown.tolerance }),
  explanation: shown.explanation,
});
