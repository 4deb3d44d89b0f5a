import type { ManagedUser } from '@academy/api-types';
import { Button } from 'antd';
import { useState } from 'react';
import { nameOrEmail } from '../../../../shared/account/names';
import { ResetTwoStepButton } from '../../security/reset-two-step-button';
import { UNVERIFIED_WARNING } from '../../staff/roles';
import { ActionButton } from '../../ui/action-button';
import { DateTime } from '../../ui/date-time';
import { DescriptionList } from '../../ui/description-list';
import { Permitted } from '../../ui/permitted';
import { Actions, Section } from '../../ui/section';
import { choiceLabel } from '../choice-label';
import { changeRole, sendInvitation, sendPasswordReset } from '../queries';
import { LostAddressDialog } from './lost-address-dialog';

const ADMIN_POWERS =
  'An admin sees every learner’s data, and can change, refund and delete anything.';

export function AccountSection({ user }: { user: ManagedUser }) {
  const [isSettingAddress, setSettingAddress] = useState(false);
  const isAdmin = user.role === 'admin';
  const roleConfirmation = isAdmin
    ? {
        title: `Make ${nameOrEmail(user)} a learner?`,
        content:
          'They lose an admin’s rights at once, and any course that nothing else gives them.',
        okText: 'Make learner',
      }
    : {
        title: `Make ${nameOrEmail(user)} an admin?`,
        content: user.emailVerified ? ADMIN_POWERS : `${ADMIN_POWERS} ${UNVERIFIED_WARNING}`,
        okText: 'Make admin',
      };

  const verification = user.emailVerified ? 'verified' : 'not verified';
  const details = {
    Email: user.formerEmail
      ? `Lost in a restore. Formerly ${user.formerEmail}`
      : `${user.email} (${verification})`,
    'Changing to': user.pendingEmail,
    Role: choiceLabel(user.role),
    Password: user.hasPassword ? 'Set' : 'Not set',
    'Two-step sign-in': user.hasTwoStep ? 'On' : 'Off',
    'Time zone': user.timeZone.replaceAll('_', ' '),
    Joined: <DateTime at={user.createdAt} />,
    'Last active': user.lastActiveAt ? <DateTime at={user.lastActiveAt} /> : 'Never',
    ID: <code>{user.id}</code>,
  };

  return (
    <Section title="Account">
      <DescriptionList items={details} />
      <Actions>
        <Permitted to="roles:write">
          {' '}
          <ActionButton
            action={() => changeRole(user.id, { role: isAdmin ? 'learner' : 'admin' })}
            confirmation={roleConfirmation}
            successMessage="Role changed"
          >
            {roleConfirmation.okText}
          </ActionButton>
        </Permitted>
        {user.formerEmail ? (
          <Permitted to="users:write">
            {' '}
            <Button
              onClick={() => {
                setSettingAddress(true);
              }}
            >
              Set address
            </Button>
          </Permitted>
        ) : (
          <Permitted to="users:mail">
            <MailButtons user={user} />
          </Permitted>
        )}
        <ResetTwoStepButton user={user} />
      </Actions>
      {isSettingAddress && (
        <LostAddressDialog
          userId={user.id}
          onClosed={() => {
            setSettingAddress(false);
          }}
        />
      )}
    </Section>
  );
}

function MailButtons({ user }: { user: ManagedUser }) {
  const isInvitee = user.role !== 'admin' && !user.hasPassword && !user.lastActiveAt;

  return (
    <>
      {isInvitee && (
        <ActionButton
          action={() => sendInvitation(user.id)}
          successMessage={`An invitation was sent to ${user.email}`}
        >
          Send invitation
        </ActionButton>
      )}
      <ActionButton
        action={() => sendPasswordReset(user.id)}
        successMessage={`A reset link was sent to ${user.email}`}
      >
        Send password reset
      </ActionButton>
    </>
  );
}
