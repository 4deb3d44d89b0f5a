import { RotateCw } from 'lucide-react';
import { ApiError, hasStatus } from '../../../shared/api/errors';
import { useIsOnline } from '../../../shared/lib/use-is-online';
import { Button } from '../../../shared/ui/button';
import { Notice } from '../../../shared/ui/notice';

const APOLOGY =
  "I apologize, but I'm having trouble connecting right now. Please try again in a moment.";

/** The server's own words where they say what the learner can do about it. */
export function failureText(error: unknown): string {
  if (!(error instanceof ApiError && error.body && hasStatus(error, 400, 429))) return APOLOGY;
  return error.body.message;
}

export function Failure({ text, onRetry }: { text: string; onRetry: () => void }) {
  const isOnline = useIsOnline();

  return (
    <div className="space-y-2">
      {isOnline ? (
        <Notice tone="danger">{text}</Notice>
      ) : (
        <Notice tone="brand">The mentor needs a connection.</Notice>
      )}
      <Button variant="secondary" onClick={onRetry}>
        <RotateCw /> Try again
      </Button>
    </div>
  );
}
