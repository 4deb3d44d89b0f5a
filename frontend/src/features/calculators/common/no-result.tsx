import { Calculator, CircleAlert } from 'lucide-react';
import { Button } from '../../../shared/ui/button';
import { Message } from '../../../shared/ui/message';
import type { Problem } from './field-reader';

const list = new Intl.ListFormat('en-GB');

export function whatIsNeeded(problems: Problem[]): string {
  const wrong = problems.find(({ isMissing }) => !isMissing);
  if (wrong) return `${wrong.field.label}: ${wrong.message}`;
  return `Still to fill in: ${list.format(problems.map(({ field }) => field.label))}.`;
}

interface Props {
  problems: Problem[];
  /** Left out once there is typing that the example would overwrite. */
  onExample?: () => void;
}

export function NoResult({ problems, onExample }: Props) {
  const isWrong = problems.some(({ isMissing }) => !isMissing);
  return (
    <div className="card">
      <Message
        icon={isWrong ? CircleAlert : Calculator}
        tone={isWrong ? 'warning' : 'brand'}
        title={isWrong ? 'Check your figures' : 'Your result will appear here'}
        text={whatIsNeeded(problems)}
      >
        {onExample && (
          <Button variant="secondary" onClick={onExample}>
            Try an example
          </Button>
        )}
      </Message>
    </div>
  );
}
