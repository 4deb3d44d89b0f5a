import { isStaff } from '@academy/contracts/access';
import { ArrowRight } from 'lucide-react';
import { needsTwoStep, useUser } from '../../../shared/account/user';
import { useReturnTo } from '../../../shared/lib/use-return-to';
import { ButtonLink } from '../../../shared/ui/button';
import { PageHeading } from '../../../shared/ui/page-heading';
import { TwoStepPanel } from './two-step-panel';

/** Where the back office sends staff to set it up. It stays until they have saved their codes. */
export default function TwoStepPage() {
  const user = useUser();
  const returnTo = useReturnTo();
  const isToBackOffice = returnTo.startsWith('/admin') && isStaff(user);

  return (
    <div className="mx-auto max-w-2xl px-4 py-8 sm:py-10">
      <PageHeading
        title="Protect your account"
        text={
          needsTwoStep(user)
            ? 'This academy requires two-step sign-in of its staff. Turn it on to open the back office.'
            : 'Choose what it takes to sign in as you.'
        }
      />
      <TwoStepPanel isAlone />
      {!needsTwoStep(user) && (
        <ButtonLink
          to={returnTo}
          replace
          variant={user.hasTwoStep ? 'primary' : 'secondary'}
          className="mt-6"
        >
          {isToBackOffice ? 'Continue to the back office' : 'Continue'} <ArrowRight />
        </ButtonLink>
      )}
    </div>
  );
}
