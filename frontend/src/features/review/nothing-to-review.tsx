import { Brain, CalendarCheck } from 'lucide-react';
import { plural } from '../../shared/lib/format';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';

const NO_QUIZ_TAKEN = {
  icon: Brain,
  title: 'Take a quiz to start reviewing',
  text: 'Its questions then come back here: those that you missed on the same day, and the rest from the day after you pass.',
};

const nothingDue = (total: number) => ({
  icon: CalendarCheck,
  title: 'Nothing is due today',
  text: `You have ${plural(total, 'question')} in review. Your dashboard will say when a round is ready.`,
});

export function NothingToReview({ total }: { total: number }) {
  return (
    <div className="card py-4">
      <Message {...(total === 0 ? NO_QUIZ_TAKEN : nothingDue(total))}>
        <ButtonLink to="/courses">Browse Courses</ButtonLink>
      </Message>
    </div>
  );
}
