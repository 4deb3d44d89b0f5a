import { Mail } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useUser } from '../../shared/account/user';
import { ResendButton } from './mail-buttons';

export function VerificationReminder() {
  const user = useUser();
  if (user.emailVerified && !user.formerEmail) return null;
  const isLost = user.formerEmail && !user.pendingEmail;
  const address = user.pendingEmail ?? user.email;

  return (
    <aside
      aria-label={isLost ? 'Set your e-mail address' : 'Verify your e-mail address'}
      className="flex flex-wrap items-center gap-3 rounded-card border border-dashed border-line-strong/50 px-5 py-3 text-sm text-muted"
    >
      <Mail className="size-4 shrink-0 max-sm:hidden" />
      {isLost ? (
        <p className="min-w-0 flex-1 basis-64">
          Your e-mail address was lost when the academy was restored from a backup.{' '}
          <Link to="/profile" className="font-medium text-ink underline">
            Set your address
          </Link>{' '}
          to get mail again.
        </p>
      ) : (
        <>
          <p className="min-w-0 flex-1 basis-64">
            When you have a moment, verify your address with the link that we sent to{' '}
            <span className="font-medium text-ink">{address}</span>.
          </p>
          <ResendButton address={address} />
        </>
      )}
    </aside>
  );
}
