import type { SandboxAttempt } from '@academy/api-types';
import { FlaskConical } from 'lucide-react';
import { toPaymentId } from '../../shared/sales/client-secret';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { payInSandbox } from './queries';
import { PaymentDeclinedError, usePaymentAttempt, type PaymentProps } from './use-payment-attempt';

/** It has no card fields, so that nobody can type a real card into it. */
export function SandboxForm(props: PaymentProps) {
  const { start, busy, failure } = usePaymentAttempt(async (outcome: SandboxAttempt['outcome']) => {
    const { status } = await payInSandbox(toPaymentId(props.clientSecret), { outcome });
    if (status === 'declined')
      throw new PaymentDeclinedError('The test card was declined. You can try again.');
  }, props);

  return (
    <form
      aria-label="Sandbox payment"
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        start('succeed');
      }}
    >
      <div className="mb-1 rounded-control border border-dashed border-warning bg-warning-soft p-4 text-sm text-warning">
        <p className="flex items-center gap-2 font-semibold">
          <FlaskConical className="size-4 shrink-0" /> Sandbox: this is a test payment
        </p>
        <p className="mt-1.5">
          No card is needed and no money moves. Pay to see the course open, or see what happens when
          a card is declined.
        </p>
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Button type="submit" size="large" busy={busy}>
        {busy ? 'Processing...' : props.submitLabel}
      </Button>
      <Button
        variant="secondary"
        onClick={() => {
          if (!busy) start('decline');
        }}
      >
        Simulate a declined card
      </Button>
    </form>
  );
}
