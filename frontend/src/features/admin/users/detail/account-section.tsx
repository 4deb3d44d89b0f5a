import type { ManagedUser } from '@academy/api-types';
import { Button } from 'antd';
import { useState } from 'react';
import { nameOrEmail } from '../../../../shared/account/names';
import { ActionButton } from '../../ui/action-button';
import { DateTime } from '../../ui/date-time';
import { DescriptionList } from '../../ui/description-list';
import { Actions, Section } from '../../ui/section';
import { choiceLabel } from '../choice-label';
import { changeRole, sendPasswordReset } from '../queries';
import { LostAddressDialog } from './lost-address-dialog';

export function AccountSection({ user }: { user: ManagedUser }) {
  const [isSettingAddress, setSettingAddress] = useState(false);
  const isAdmin = user.role === 'admin';
  const roleConfirmation = isAdmin
    ? {
        title: `Make ${nameOrEmail(user)} a learner?`,
        content:
          'They lose the back office at once, and the course unless something else gives it.',
        okText: 'Make learner',
      }
    : {
        title: `Make ${nameOrEmail(user)} an admin?`,
        content: 'An admin sees every learner’s data, and can change, refund and delete anything.',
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
    'Time zone': user.timeZone.replaceAll('_', ' '),
    Joined: <DateTime at={user.createdAt} />,
    'Last active': user.lastActiveAt ? <DateTime at={user.lastActiveAt} /> : 'Never',
    ID: <code>{user.id}</code>,
  };

  return (
    <Section title="Account">
      <DescriptionList items={details} />
      <Actions>
        <ActionButton
          action={() => changeRole(user.id, { role: isAdmin ? 'learner' : 'admin' })}
          confirmation={roleConfirmation}
          successMessage="Role changed"
        >
          {roleConfirmation.okText}
        </ActionButton>
        {user.formerEmail ? (
          <Button
            onClick={() => {
              setSettingAddress(true);
            }}
          >
            Set address
          </Button>
        ) : (
          <ActionButton
            action={() => sendPasswordReset(user.id)}
            successMessage={`A reset link was sent to ${user.email}`}
          >
            Send password reset
          </ActionButton>
        )}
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
