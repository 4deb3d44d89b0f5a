import { useQuery } from '@tanstack/react-query';
import { Alert, Segmented } from 'antd';
import { use, useState } from 'react';
import { LearnerViewsContext } from '../../../../shared/course/learner-views';
import { QueryResult } from '../../ui/query-result';
import { isValid, normalize, type Draft } from '../draft/draft';
import { modulesQuery } from '../queries';
import { checkInPreview } from './check-in-preview';
import { toLearnerModule } from './learner-module';
import { QuizPreview } from './quiz-preview';

const PAGE = 'Module page';
const CARD = 'Course card';

/** The dialog may have been scrolled far down its form. */
const showStart = (preview: HTMLElement | null) => preview?.scrollIntoView({ block: 'start' });

/** A module as learners get it. It records nothing, and needs no save. */
export function LearnerPreview({ moduleId, draft }: { moduleId?: string; draft: Draft }) {
  const views = use(LearnerViewsContext);
  const modules = useQuery(modulesQuery(draft.courseId));
  const [view, setView] = useState(PAGE);
  if (!views) throw new Error('LearnerPreview needs a LearnerViewsContext');

  const normalized = normalize(draft);
  if (!isValid(normalized)) {
    return (
      <Alert
        showIcon
        type="warning"
        title="Correct the marked numbers, and give each question its answer, to see the preview."
      />
    );
  }

  return (
    <div ref={showStart} className="scroll-mt-6 grid grid-cols-1 gap-4">
      <Alert
        showIcon
        type="info"
        title="This is a preview. No progress is recorded."
        description={draft.status === 'draft' && 'Learners will see this once it is published.'}
      />
      <div>
        <Segmented aria-label="View" options={[PAGE, CARD]} value={view} onChange={setView} />
      </div>
      <QueryResult load={modules} what="the modules">
        {(list) => {
          const module = toLearnerModule(normalized, list, moduleId);
          const quiz = module.quiz && <QuizPreview draft={draft} outline={module.quiz} />;
          return (
            <div className="text-base">
              {view === PAGE ? (
                <views.Page
                  module={module}
                  quiz={quiz}
                  checkAnswer={({ id }, answer) =>
                    Promise.resolve(checkInPreview(draft, id, answer))
                  }
                />
              ) : (
                <div inert className="mx-auto max-w-sm">
                  <views.Card module={module} />
                </div>
              )}
            </div>
          );
        }}
      </QueryResult>
    </div>
  );
}
