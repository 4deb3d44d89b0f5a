import type { StaffQuestion } from '@academy/api-types';
import { useState } from 'react';
import { explain } from '../../../shared/api/errors';
import { ignoreDoubleClick } from '../../../shared/lib/ignore-double-click';
import { Button } from '../../../shared/ui/button';
import { useWithdrawQuestion } from './queries';

/** Withdraws a question that waits. An answer cannot be had again, so deleting one is confirmed. */
export function RemoveButton({ sent, takeFocus }: { sent: StaffQuestion; takeFocus: () => void }) {
  const withdraw = useWithdrawQuestion(sent.id);
  const [isConfirming, setConfirming] = useState(false);
  const isAnswered = sent.replies.length > 0;
  const deleteLabel = isConfirming ? 'Delete it for good' : 'Delete';

  function press() {
    ignoreDoubleClick();
    if (isAnswered && !isConfirming) setConfirming(true);
    // The button has gone by then, so `mutate` would not call back.
    else withdraw.mutateAsync().then(takeFocus, () => undefined);
  }

  return (
    <div className="-mb-1.5">
      <Button
        variant="ghost"
        size="small"
        className="-ml-2 px-2!"
        busy={withdraw.isPending}
        onClick={press}
        onBlur={() => {
          setConfirming(false);
        }}
      >
        {isAnswered ? deleteLabel : 'Withdraw'}
      </Button>
      {withdraw.error && (
        <p role="alert" className="pb-1.5 text-xs text-danger">
          {explain(withdraw.error)}
        </p>
      )}
    </div>
  );
}
