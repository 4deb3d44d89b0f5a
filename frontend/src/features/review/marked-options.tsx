import type { ReviewQuestion } from '@academy/api-types';
import { Circle, CircleCheck, CircleX } from 'lucide-react';
import { detectDirection } from '../../shared/lib/direction';

const MARKS = {
  right: { Icon: CircleCheck, box: 'border-success bg-success-soft', textColor: 'text-success' },
  wrong: { Icon: CircleX, box: 'border-danger bg-danger-soft', textColor: 'text-danger' },
  other: { Icon: Circle, box: 'text-muted', textColor: 'text-line-strong' },
};

interface Props {
  question: ReviewQuestion;
  chosen: number | undefined;
  /** Unknown after a wrong answer, until the quiz is passed. */
  right: number | undefined;
}

/** The question where its field stood, with the right option and the learner's marked. */
export function MarkedOptions({ question, chosen, right }: Props) {
  function getMark(option: number) {
    if (option === right) return { ...MARKS.right, label: 'Right answer' };
    if (option === chosen) return { ...MARKS.wrong, label: 'Your answer' };
    return { ...MARKS.other, label: null };
  }

  return (
    <div dir={detectDirection(question.question)} className="mt-2">
      <p className="mb-4 text-lg/snug font-medium whitespace-pre-wrap">{question.question}</p>
      <ul aria-label="Options" className="grid grid-cols-1 gap-2.5">
        {question.options.map((text, option) => {
          const { Icon, box, textColor, label } = getMark(option);
          return (
            <li key={option} className={`flex gap-3 rounded-xl border px-4 py-3.5 ${box}`}>
              <Icon className={`mt-0.5 size-5 shrink-0 ${textColor}`} />
              <span className="min-w-0 flex-1 whitespace-pre-wrap">
                <bdi dir={detectDirection(text)}>{text}</bdi>
                {label && (
                  <span className={`block text-sm font-semibold whitespace-normal ${textColor}`}>
                    {' '}
                    {label}
                  </span>
                )}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
