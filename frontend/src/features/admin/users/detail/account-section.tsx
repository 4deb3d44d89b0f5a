import type { ManagedUser, RoleChange } from '@academy/contracts';
import { Button } from 'antd';
import { useState } from 'react';
import { nameOf } from '../../../../shared/account/names';
import { api } from '../../../../shared/api/client';
import { Facts } from '../../ui/description-list';
import { adminPath, useWrite } from '../../api/use-admin-mutation';
import { Actions, Section } from '../../ui/section';
import { useConfirm } from '../../ui/use-confirm';
import { When } from '../../ui/date-time';
import { inWords } from '../choice-label';
import { LostAddressDialog } from './lost-address-dialog';

export function AccountSection({ user }: { user: ManagedUser }) {
  const path = adminPath(`users/${user.id}`);
  const confirm = useConfirm();
  const [isSettingAddress, setSettingAddress] = useState(false);
  const role = useWrite((change: RoleChange) => api.put(`${path}/role`, change), {
    done: 'Role changed',
  });
  const reset = useWrite(() => api.post(`${path}/password-reset`), {
    done: `A reset link was sent to ${user.email}`,
  });

  const isAdmin = user.role === 'admin';
  const question = isAdmin
    ? {
        title: `Make ${nameOf(user)} a learner?`,
        content:
          'They lose the back office at once, and the course unless something else gives it.',
        okText: 'Make learner',
      }
    : {
        title: `Make ${nameOf(user)} an admin?`,
        content: 'An admin sees every learner’s data, and can change, refund and delete anything.',
        okText: 'Make admin',
      };

  const facts = {
    Email: user.formerEmail
      ? `Lost in a restore. Formerly ${user.formerEmail}`
      : `${user.email} (${user.emailVerified ? 'verified' : 'not verified'})`,
    ...(user.pendingEmail && { 'Changing to': user.pendingEmail }),
    Role: inWords(user.role),
    Password: user.hasPassword ? 'Set' : 'Not set',
    'Time zone': user.timeZone.replaceAll('_', ' '),
    Joined: <When at={user.createdAt} />,
    'Last active': user.lastActiveAt ? <When at={user.lastActiveAt} /> : 'Never',
    ID: <code>{user.id}</code>,
  };

  return (
    <Section title="Account">
      <Facts facts={facts} />
      <Actions>
        <Button
          onClick={() => {
            confirm(question, () => role.mutateAsync({ role: isAdmin ? 'learner' : 'admin' }));
          }}
        >
          {question.okText}
        </Button>
        {user.formerEmail ? (
          <Button
            onClick={() => {
              setSettingAddress(true);
            }}
          >
            Set address
          </Button>
        ) : (
          <Button
            loading={reset.isPending}
            onClick={() => {
              reset.mutate();
            }}
          >
            Send password reset
          </Button>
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
