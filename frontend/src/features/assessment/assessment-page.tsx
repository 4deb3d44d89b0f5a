import type { Assessment } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useUser } from '../../shared/account/user';
import { assessmentQuery } from '../../shared/learning/queries';
import { moveTo } from '../../shared/lib/page';
import { Button } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { PageHeading } from '../../shared/ui/page-heading';
import { Bone, Skeleton } from '../../shared/ui/skeleton';
import { fitted, NEW_DRAFT, type Draft } from './draft';
import { Questions } from './questions';
import { Results } from './results';
import { useDraft } from './use-draft';

const placeholder = (
  <Skeleton>
    <Bone className="h-112" />
  </Skeleton>
);

export default function AssessmentPage() {
  const user = useUser();
  const top = useRef<HTMLDivElement>(null);

  return (
    <div ref={top} tabIndex={-1} className="mx-auto max-w-3xl px-4 py-8 sm:px-6 sm:py-10">
      <PageHeading
        title="Skill Assessment"
        text="See where you stand in five skills, and which modules will help you most."
      />
      <Loaded load={useQuery(assessmentQuery)} what="the assessment" placeholder={placeholder}>
        {(assessment) => (
          <Stage
            key={user.id}
            userId={user.id}
            assessment={assessment}
            onTurn={() => {
              moveTo(top.current);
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
  onTurn: () => void;
}

function Stage({ userId, assessment: { questions, latest }, onTurn }: Props) {
  const [draft, keep] = useDraft(userId);

  const turnTo = (next: Draft | null) => () => {
    keep(next);
    onTurn();
  };

  if (latest && !draft) return <Results result={latest} onRetake={turnTo(NEW_DRAFT)} />;

  return (
    <div className="grid grid-cols-1 gap-4">
      <Questions
        questions={questions}
        draft={fitted(draft ?? NEW_DRAFT, questions)}
        onChange={keep}
        onSaved={turnTo(null)}
      />
      {latest ? (
        <Button variant="ghost" className="justify-self-center" onClick={turnTo(null)}>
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
