import type { FirstAdmin } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { hasCode } from '../../shared/api/errors';
import { ButtonLink } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { AuthCard } from './auth-card';
import { createFirstAdmin } from './queries';
import { RegistrationForm } from './registration-form';
import { readEmptyStart, StartFields } from './start-fields';
import { useLinkToken } from './use-link-token';

export default function SetupPage() {
  const client = useQueryClient();
  const link = useLinkToken({
    title: 'Your academy is ready',
    description: 'You are signed in as its admin.',
  });
  // The refusal says why. The form then stops asking, so that the next press makes the admin.
  const [isInUse, setInUse] = useState(false);

  async function setUp(admin: FirstAdmin) {
    try {
      return await createFirstAdmin(client, admin);
    } catch (error) {
      if (hasCode(error, 'academy_in_use')) setInUse(true);
      throw error;
    }
  }

  return (
    <AuthCard title="Set up your academy" text="Create the first admin account.">
      {link.isUsable ? (
        <RegistrationForm
          submitLabel="Create admin account"
          onSubmit={(details, value) =>
            link.redeem((token) => setUp({ ...details, token, emptyStart: readEmptyStart(value) }))
          }
        >
          {!isInUse && <StartFields />}
        </RegistrationForm>
      ) : (
        <>
          <Notice tone="danger">
            This link has expired or has already been used. While there is no admin, the academy
            prints a new link each time it starts.
          </Notice>
          <ButtonLink to="/sign-in">Sign In</ButtonLink>
        </>
      )}
    </AuthCard>
  );
}
