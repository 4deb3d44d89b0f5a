import { Users } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature, AttentionSource } from '../shell/admin-feature';
import { joinNames } from '../ui/join-names';
import { duplicateAccountsQuery } from './queries';

const duplicateAccounts: AttentionSource = {
  permission: 'users:erase',
  subject: 'for duplicate accounts',
  to: '/admin/users',
  async check(client) {
    const duplicates = await client.query(duplicateAccountsQuery);
    if (duplicates.length === 0) return [];
    return [
      {
        severity: 'warning',
        title: 'Some accounts share a mailbox',
        detail: `Ask which account to keep for ${joinNames(duplicates.map(({ mailbox }) => mailbox))}.`,
      },
    ];
  },
};

export const usersFeature: AdminFeature = {
  permission: 'users:read',
  menuEntry: {
    group: 'People',
    order: 10,
    label: 'User Management',
    to: '/admin/users',
    icon: Users,
  },
  routes: [
    { path: 'users', Component: lazy(() => import('./user-list-page')) },
    { path: 'users/:id/*', Component: lazy(() => import('./detail/user-page')) },
  ],
  attentionSources: [duplicateAccounts],
};
