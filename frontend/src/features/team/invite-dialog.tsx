import type { InvitationInput, Seat } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { explain } from '../../shared/api/errors';
import { EMAIL_INPUT } from '../../shared/form/email-input';
import { TextField } from '../../shared/form/field';
import { Form } from '../../shared/form/form';
import { refreshBilling } from '../../shared/orders/queries';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { Notice } from '../../shared/ui/notice';
import { InvitationLink } from './invitation-link';
import { inviteToSeat } from './queries';

interface Props {
  orderId: string;
  seat: Seat;
  onClose: () => void;
}

export function InviteDialog({ orderId, seat, onClose }: Props) {
  const client = useQueryClient();
  const [created, setCreated] = useState<{ link: string } & InvitationInput>();

  async function invite(input: InvitationInput) {
    try {
      const { link } = await inviteToSeat(orderId, seat, input);
      await refreshBilling(client);
      setCreated({ ...input, link });
    } catch (error) {
      // The seat may have been taken meanwhile.
      void refreshBilling(client);
      throw error;
    }
  }
  const byLink = useMutation({ mutationFn: () => invite({}) });

  if (created) {
    return (
      <Dialog title={created.email ? 'Invitation sent' : 'Your link is ready'} onClose={onClose}>
        <p className="mb-4 text-sm text-muted">
          {created.email
            ? `We have e-mailed ${created.email}. You can also pass the link on yourself.`
            : 'Send it to the person you are inviting.'}
        </p>
        <InvitationLink link={created.link} onDone={onClose} />
      </Dialog>
    );
  }

  return (
    <Dialog title={seat.invitation ? 'Reassign this seat' : 'Invite someone'} onClose={onClose}>
      <p className="mb-4 text-sm text-muted">
        {seat.invitation && (
          <>
            {seat.invitation.email ? `The invitation to ${seat.invitation.email}` : 'The old link'}{' '}
            will stop working.{' '}
          </>
        )}
        Whoever joins is told that you will see their name, e-mail address and progress.
      </p>
      <Form
        submitLabel="Send invitation"
        onSubmit={(value) => invite({ email: value('email').trim() })}
      >
        <TextField
          name="email"
          label="Their e-mail address"
          {...EMAIL_INPUT}
          autoComplete="off"
          required
        />
      </Form>
      <div className="mt-3 grid gap-3">
        <Button
          variant="secondary"
          busy={byLink.isPending}
          onClick={() => {
            byLink.mutate();
          }}
        >
          <Link2 /> Create a link instead
        </Button>
        {byLink.error && <Notice tone="danger">{explain(byLink.error)}</Notice>}
      </div>
    </Dialog>
  );
}
