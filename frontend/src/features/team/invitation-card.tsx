import type { Membership } from '@academy/api-types';
import { Users } from 'lucide-react';
import { useUser } from '../../shared/account/user';
import { explain } from '../../shared/api/errors';
import { describeManager } from '../../shared/orders/membership';
import { Button, ButtonLink } from '../../shared/ui/button';
import { IconTile } from '../../shared/ui/icon-tile';
import { Notice } from '../../shared/ui/notice';
import { useSeatWords } from './use-seat-words';

interface Props {
  membership: Membership;
  busy: boolean;
  error: Error | null;
  onAccept: () => void;
}

export function InvitationCard({ membership, busy, error, onAccept }: Props) {
  const user = useUser();
  const { nameProduct } = useSeatWords();
  const courses = membership.courseIds.length > 1 ? 'its courses' : 'the course';

  return (
    <div className="mx-auto max-w-lg px-4 py-8 sm:py-16">
      <div className="card grid grid-cols-1 gap-4 p-6 sm:p-8">
        <IconTile icon={Users} />
        <h1 className="text-2xl">You are invited to {nameProduct(membership)}</h1>
        <p className="text-muted">
          A seat has been bought for you by{' '}
          <strong className="font-semibold text-ink">{describeManager(membership)}</strong>. There
          is nothing for you to pay.
        </p>
        <Notice tone="brand">
          If you accept, this person will see your name, e-mail address and progress: how far you
          are through {courses}, and when you last studied. So will anyone who manages the team
          after them.
        </Notice>
        {error && <Notice tone="danger">{explain(error)}</Notice>}
        <div className="mt-1 grid gap-2">
          <Button busy={busy} onClick={onAccept}>
            Accept and join
          </Button>
          <ButtonLink to="/" variant="ghost">
            Not now
          </ButtonLink>
        </div>
        <p className="border-t pt-4 text-sm text-muted">
          The seat goes to {user.email}. To use another account, log out and open the invitation
          again.
        </p>
      </div>
    </div>
  );
}
