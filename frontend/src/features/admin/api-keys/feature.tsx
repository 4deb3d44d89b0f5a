import { KeyRound } from 'lucide-react';
import { lazy } from 'react';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AdminFeature, AttentionSource } from '../shell/admin-feature';
import { joinNames } from '../ui/join-names';
import { dialogRoutes } from '../ui/use-dialog-route';
import { apiKeysQuery } from './queries';

const suspendedKeys: AttentionSource = {
  subject: 'the API keys',
  to: '/admin/integrations/keys',
  async check(client) {
    const keys = await client.query(apiKeysQuery);
    const suspended = keys.filter(({ suspendedAt, revokedAt }) => suspendedAt && !revokedAt);
    if (suspended.length === 0) return [];
    return [
      {
        severity: 'critical',
        title: `A restore suspended ${formatQuantity(suspended.length, 'API key')}`,
        detail: `Confirm or revoke ${joinNames(suspended.map(({ name }) => name))}.`,
      },
    ];
  },
};

export const apiKeysFeature: AdminFeature = {
  permission: 'api-keys:read',
  menuEntry: {
    group: 'Integrations',
    order: 20,
    label: 'API keys',
    to: '/admin/integrations/keys',
    icon: KeyRound,
  },
  routes: [
    {
      path: 'integrations/keys',
      Component: lazy(() => import('./api-key-list-page')),
      children: dialogRoutes('new'),
    },
    { path: 'integrations/keys/:id', Component: lazy(() => import('./api-key-page')) },
  ],
  attentionSources: [suspendedKeys],
};
