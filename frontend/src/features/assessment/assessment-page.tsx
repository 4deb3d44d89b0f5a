import type { Assessment } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useUser } from '../../shared/account/user';
import { useCourseId } from '../../shared/course/current-course';
import { assessmentQuery } from '../../shared/learning/queries';
import { focusAndScrollTo } from '../../shared/lib/page';
import { Button } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { fitToQuestions, NEW_DRAFT, type Draft } from './draft';
import { Questions } from './questions';
import { Results } from './results';
import { useDraft } from './use-draft';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-112" />
  </Skeleton>
);

export default function AssessmentPage() {
  const user = useUser();
  const load = useQuery(assessmentQuery(useCourseId()));
  const top = useRef<HTMLDivElement>(null);

  return (
    <div ref={top} tabIndex={-1} className="mx-auto max-w-3xl px-4 py-8 sm:px-6 sm:py-10">
      <PageHeading
        title="Skill Assessment"
        text="See where you stand in each skill, and which modules will help you most."
      />
      <Loaded load={load} what="the assessment" placeholder={placeholder}>
        {(assessment) => (
          <QuestionsOrResult
            key={user.id}
            userId={user.id}
            assessment={assessment}
            onSwitch={() => {
              focusAndScrollTo(top.current);
            }}
          />
        )}
      </Loaded>
    </div>
  );
}

interface Props {
  userId: string;
  assessment: Assessment;
  /** The questions have made way for the result, or the result for the questions. */
  onSwitch: () => void;
}

function QuestionsOrResult({ userId, assessment: { questions, latest }, onSwitch }: Props) {
  const [draft, saveDraft] = useDraft(userId, useCourseId());

  const switchTo = (next: Draft | null) => () => {
    saveDraft(next);
    onSwitch();
  };

  if (latest && !draft) return <Results result={latest} onRetake={switchTo(NEW_DRAFT)} />;

  return (
    <div className="grid grid-cols-1 gap-4">
      <Questions
        questions={questions}
        draft={fitToQuestions(draft ?? NEW_DRAFT, questions)}
        onChange={saveDraft}
        onSaved={switchTo(null)}
      />
      {latest ? (
        <Button variant="ghost" className="justify-self-center" onClick={switchTo(null)}>
          Cancel and keep my last result
        </Button>
      ) : (
        <p className="text-center text-sm text-muted">
          There is no time limit and no pass mark. Later results are measured against this one.
        </p>
      )}
    </div>
  );
}
