import type { Exercise } from '@academy/api-types';
import type { Answer } from '@academy/contracts/answers';
import { useState } from 'react';
import { ExerciseFrame } from './exercise-frame';
import { AnswerInput } from './inputs/answer-input';
import { Example } from './rubric';

/** For its author, who can try the fields. Nothing is saved. */
export function ExercisePreview({ exercise }: { exercise: Exercise }) {
  const [answers, setAnswers] = useState<Record<string, Answer | null>>({});

  return (
    <ExerciseFrame exercise={exercise}>
      <div className="grid grid-cols-1 gap-6">
        {exercise.fields.map((field) => (
          <AnswerInput
            key={field.id}
            field={field}
            answer={answers[field.id] ?? null}
            onChange={(answer) => {
              setAnswers({ ...answers, [field.id]: answer });
            }}
          />
        ))}
        {exercise.example && <Example markdown={exercise.example} />}
        {exercise.rubric.length > 0 && (
          <ul aria-label="Criteria" className="list-disc ps-5 text-sm">
            {exercise.rubric.map(({ id, criterion }) => (
              <li key={id}>{criterion}</li>
            ))}
          </ul>
        )}
      </div>
    </ExerciseFrame>
  );
}
