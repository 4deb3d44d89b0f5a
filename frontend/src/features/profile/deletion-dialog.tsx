import type { PasswordProof, User } from '@academy/api-types';
import { endSignIn } from '../../shared/api/logged-out';
import { page } from '../../shared/lib/page';
import { storedAnswers } from '../../shared/onboarding/stored-answers';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { PasswordProofForm } from './password-proof-form';
import { deleteAccount } from './queries';

async function erase(proof: PasswordProof) {
  await endSignIn(() => deleteAccount(proof));
  // The browser's copy of the onboarding answers, and its drafts, have names and addresses in them.
  storedAnswers.write(null);
  sessionStorage.clear();
  page.replaceWith('/');
}

export function DeletionDialog({ user, onClose }: { user: User; onClose: () => void }) {
  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <ul className="mb-5 grid list-disc gap-2 pl-5 text-muted">
        <li>You lose your progress, certificate, business figures and mentor conversations.</li>
        {(user.hasAccess || user.courseIds.length > 0) && (
          <li>Your access ends, and nothing is refunded. If you are due a refund, ask first.</li>
        )}
        <li>
          A team that you manage passes to one of its members. To choose who, hand it over first.
        </li>
        <li>Receipts stay in our books, with any company, address and VAT number on them.</li>
        <li>You are signed out at once. This cannot be undone.</li>
      </ul>
      <PasswordProofForm submitLabel="Delete my account for good" onSubmit={erase} />
      <Button variant="ghost" className="mt-2 w-full" onClick={onClose}>
        Keep my account
      </Button>
    </Dialog>
  );
}
