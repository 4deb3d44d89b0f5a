import type { ModuleWithLessons } from '@academy/api-types';
import { questionWithoutComments } from '@academy/contracts/markdown';
import { Alert } from 'antd';
import { useState } from 'react';
import { QuizFacts } from '../../../../shared/course/quiz-facts';
import { QuestionField } from '../../../../shared/learning/question-field';
import { isolated } from '../../../../shared/lib/direction';
import { Panel } from '../../../../shared/ui/panel';
import type { Draft } from '../draft/draft';

interface Props {
  draft: Draft;
  outline: NonNullable<ModuleWithLessons['quiz']>;
}

/** Each answer is marked at once, so that the author can check the key. */
export function QuizPreview({ draft: { questions, shuffleOptions }, outline }: Props) {
  const [answers, setAnswers] = useState(new Map<string, number>());

  return (
    <Panel title="Module Quiz">
      <div className="grid grid-cols-1 gap-6">
        <QuizFacts {...outline} />
        <p className="text-sm text-muted">
          Learners get one question at a time, with its options{' '}
          {shuffleOptions ? 'shuffled for each attempt' : 'in this order'}. They see the key only
          after a pass.
        </p>
        {questions.map(questionWithoutComments).map((question) => {
          const chosen = answers.get(question.id);
          const isRight = chosen === question.correctAnswer;
          return (
            <div key={question.id} className="grid grid-cols-1 gap-3">
              <QuestionField
                question={question}
                chosen={chosen}
                disabled={false}
                onChoose={(option) => {
                  setAnswers(new Map(answers).set(question.id, option));
                }}
              />
              {chosen !== undefined && (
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
