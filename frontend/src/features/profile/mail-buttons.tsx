import type { User } from '@academy/api-types';
import { useMutation } from '@tanstack/react-query';
import { requestPasswordReset } from '../../shared/account/queries';
import { explain, isSignedOut } from '../../shared/api/errors';
import { Button } from '../../shared/ui/button';
import { showToast } from '../../shared/ui/toasts';
import { sendVerificationLink } from './queries';

export const addressToVerify = (user: User) =>
  user.pendingEmail ?? (user.emailVerified || user.formerEmail ? null : user.email);

export function ResendButton({ address }: { address: string }) {
  return <MailButton label="Resend the link" address={address} send={sendVerificationLink} />;
}

export function SetPasswordButton({ address }: { address: string }) {
  const send = () => requestPasswordReset(address);
  return <MailButton label="E-mail me a link" address={address} send={send} />;
}

interface Props {
  label: string;
  address: string;
  send: () => Promise<unknown>;
}

function MailButton({ label, address, send }: Props) {
  const mail = useMutation({
    mutationFn: send,
    onSuccess() {
      showToast({ title: 'Link sent', description: `Look for it at ${address}.` });
    },
    onError(error) {
      if (isSignedOut(error)) return;
      showToast({ tone: 'destructive', title: 'Link not sent', description: explain(error) });
    },
  });

  return (
    <Button
      variant="secondary"
      size="small"
      busy={mail.isPending}
      onClick={() => {
        mail.mutate();
      }}
    >
      {label}
    </Button>
  );
}
