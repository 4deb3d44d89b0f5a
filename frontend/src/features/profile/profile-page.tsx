import type { ReactNode } from 'react';
import { useUser } from '../../shared/account/user';
import { PageHeading } from '../../shared/ui/page-heading';
import { DetailsPanel } from './details-panel';
import { DevicesPanel } from './devices-panel';
import { EmailPanel } from './email-panel';
import { PasswordPanel } from './password-panel';
import { PrivacyPanel } from './privacy-panel';
import { TwoStepPanel } from './two-step/two-step-panel';

export function ProfilePage({ studyPlan }: { studyPlan: ReactNode }) {
  const user = useUser();

  return (
    <div className="mx-auto max-w-2xl px-4 py-8 sm:py-10">
      <PageHeading
        title="Your profile"
        text="Your details, your study plan, how you sign in, and your data."
      />
      <div className="grid gap-6">
        <DetailsPanel user={user} />
        {studyPlan}
        <EmailPanel user={user} />
        <PasswordPanel user={user} />
        <TwoStepPanel />
        <DevicesPanel />
        <PrivacyPanel user={user} />
      </div>
    </div>
  );
}
