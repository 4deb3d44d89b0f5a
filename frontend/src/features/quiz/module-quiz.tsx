import type { ModuleWithLessons, QuizAttempt } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { useRef } from 'react';
import { useModuleWork } from '../../shared/course/use-module-work';
import { attemptQuery } from '../../shared/quiz/queries';
import { Badge } from '../../shared/ui/badge';
import { Loaded } from '../../shared/ui/loaded';
import { Panel } from '../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { OpenQuiz } from './open-quiz';
import { QuizIntro, QuizLocked, type QuizOutline } from './quiz-intro';
import { QuizResults } from './quiz-results';
import { Retake } from './retake';
import { useAttemptTransitions } from './use-attempt-transitions';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-32" />
  </Skeleton>
);

interface Props {
  module: ModuleWithLessons;
  settings: QuizOutline;
}

export function ModuleQuiz({ module, settings }: Props) {
  const latest = useQuery(attemptQuery(module.id));
  const { saved } = useModuleWork(module.id);
  const container = useRef<HTMLDivElement>(null);
  useAttemptTransitions(latest.isFetchedAfterMount ? latest.data : undefined, container);

  // Only saved sections count, since it is the server that opens the quiz.
  const { sections } = module.content;
  const done = sections.filter(({ id }) => saved?.sectionIds.includes(id)).length;
  const locked = done < sections.length;
  const lock = <QuizLocked done={done} total={sections.length} />;

  return (
    <div ref={container} tabIndex={-1}>
      <Panel title="Module Quiz" aside={<Status attempt={latest.data} locked={locked} />}>
        <Loaded load={latest} what="the quiz" heading="h3" placeholder={placeholder}>
          {(attempt) => {
            if (!attempt) return locked ? lock : <QuizIntro moduleId={module.id} {...settings} />;
            if (attempt.status === 'open') return <OpenQuiz key={attempt.id} attempt={attempt} />;
            const retake = locked ? lock : <Retake attempt={attempt} />;
            return <QuizResults attempt={attempt} retake={retake} />;
          }}
        </Loaded>
      </Panel>
    </div>
  );
}

function Status({ attempt, locked }: { attempt?: QuizAttempt | null; locked: boolean }) {
  if (attempt === undefined) return null;
  if (attempt?.status === 'open') return <Badge tone="brand">In progress</Badge>;
  if (attempt?.passed) return <Badge tone="success">Passed</Badge>;
  if (attempt?.attemptsLeft === 0) return <Badge>Not passed</Badge>;
  if (!locked) return <Badge tone="brand">Available</Badge>;
  return (
    <Badge>
      <Lock /> Locked
    </Badge>
  );
}
