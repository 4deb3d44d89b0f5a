import { useTodaysRound } from '../../shared/learning/queries';
import { Loaded } from '../../shared/ui/loaded';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { Round } from './round';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-112" />
  </Skeleton>
);

export default function ReviewPage() {
  return (
    <div className="mx-auto max-w-3xl px-4 py-8 sm:px-6 sm:py-10">
      <PageHeading
        title="Daily Review"
        text="A few questions from your quizzes and lessons, just before you would forget them."
      />
      <Loaded load={useTodaysRound()} what="today's review" placeholder={placeholder}>
        {(round) => <Round round={round} />}
      </Loaded>
    </div>
  );
}
