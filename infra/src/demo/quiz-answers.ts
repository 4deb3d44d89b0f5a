import type { AskedQuestion, QuizAnswer, WrittenQuestion } from '@academy/contracts';

/** The right answer to a question as it was asked, or a near miss. */
export function answerTo(
  written: WrittenQuestion,
  asked: AskedQuestion,
  slips: boolean,
): QuizAnswer {
  const findOption = (text = '') => asked.options.indexOf(text);
  const rotateIfWrong = (list: number[]) =>
    slips ? [...list.slice(1), ...list.slice(0, 1)] : list;

  switch (written.type) {
    case 'multiple': {
      const right = written.correctAnswers.map((index) => findOption(written.options[index]));
      return { options: slips ? right.slice(1) : right };
    }
    case 'number':
      return { number: written.correctNumber + (slips ? written.tolerance + 5 : 0) };
    case 'text':
      return { text: slips ? 'Not sure' : written.acceptedAnswers[0] };
    case 'ordering':
      return { order: rotateIfWrong(written.options.map((text) => findOption(text))) };
    case 'matching': {
      const right = written.matches.map((text) => asked.matches?.indexOf(text) ?? 0);
      return { matches: rotateIfWrong(right) };
    }
    default: {
      const { options, correctAnswer } = written;
      return { option: findOption(options[(correctAnswer + Number(slips)) % options.length]) };
    }
  }
}
