import type { QuestionAnswer, ModuleWithLessons } from '@academy/api-types';
import { isCorrect } from '@academy/contracts/questions';
import { Alert } from 'antd';
import { useState } from 'react';
import { QuizFacts } from '../../../../shared/course/quiz-facts';
import { isolated } from '../../../../shared/lib/direction';
import { plural } from '../../../../shared/lib/format';
import { AnswerField } from '../../../../shared/questions/answer-field';
import { Panel } from '../../../../shared/ui/panel';
import type { Draft } from '../draft/draft';
import { showInPreview } from './check-in-preview';

interface Props {
  draft: Draft;
  outline: NonNullable<ModuleWithLessons['quiz']>;
}

/** Each answer is marked at once, so that the author can check the key. */
export function QuizPreview({ draft: { questions, shuffleOptions }, outline }: Props) {
  const [answers, setAnswers] = useState(new Map<string, QuestionAnswer | null>());

  return (
    <Panel title="Module Quiz">
      <div className="grid grid-cols-1 gap-6">
        <QuizFacts {...outline} />
        <p className="text-sm text-muted">
          Learners get one question at a time, with its options{' '}
          {shuffleOptions ? 'shuffled for each attempt' : 'in this order'}. They see the key only
          after a pass.
          {outline.questionCount < questions.length &&
            ` Each attempt draws ${outline.questionCount} of these ${questions.length}.`}
          {outline.maxAttempts && ` They have ${plural(outline.maxAttempts, 'attempt')}.`}
        </p>
        {questions.map(showInPreview).map((question) => {
          const answer = answers.get(question.id) ?? null;
          const isRight = answer !== null && isCorrect(question, answer);
          return (
            <div key={question.id} className="grid grid-cols-1 gap-3">
              <AnswerField
                question={question}
                answer={answer}
                disabled={false}
                onAnswer={(given) => {
                  setAnswers(new Map(answers).set(question.id, given));
                }}
              />
              {answer !== null && (
                <Alert
                  showIcon
                  type={isRight ? 'success' : 'error'}
                  title={isRight ? `Correct. ${isolated(question.explanation)}` : 'Not correct.'}
                />
              )}
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
