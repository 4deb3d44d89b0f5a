import type { Account } from '@academy/api-types';
import { Button } from 'antd';
import { useState } from 'react';
import { useCan } from '../../../shared/account/use-can';
import { Actions, EmptyText, Section } from '../ui/section';
import { GiveRoleDialog } from './give-role-dialog';
import { RoleList } from './role-list';
import { listAssignments } from './roles';

/** The part of a user's page that shows their staff roles. */
export function StaffRolesSection({ user }: { user: Account }) {
  const [isGiving, setGiving] = useState(false);
  const mayGive = useCan('roles:write') && user.role !== 'admin';
  const assignments = listAssignments(user);
  if (assignments.length === 0 && !mayGive) return null;

  return (
    <Section title="Staff roles">
      {assignments.length === 0 ? (
        <EmptyText>None, so they cannot open the back office.</EmptyText>
      ) : (
        <RoleList member={user} assignments={assignments} />
      )}
      {mayGive && (
        <Actions>
          <Button
            onClick={() => {
              setGiving(true);
            }}
          >
            Give a role
          </Button>
        </Actions>
      )}
      {isGiving && (
        <GiveRoleDialog
          user={user}
          onClosed={() => {
            setGiving(false);
          }}
        />
      )}
    </Section>
  );
}
