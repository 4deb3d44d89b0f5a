import { ReceiptText } from 'lucide-react';
import { lazy } from 'react';
import { Navigate } from 'react-router-dom';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AdminFeature, AttentionSource } from '../shell/admin-feature';
import { orderProblemsQuery, strandedTeamsQuery } from './queries';

const orderProblems: AttentionSource = {
  subject: 'the orders',
  to: '/admin/sales',
  async check(client) {
    const { total } = await client.query(orderProblemsQuery);
    if (total === 0) return [];
    return [
      {
        severity: 'critical',
        title: `${formatQuantity(total, 'problem')} with orders`,
        detail: 'A payment, a refund or a dispute is waiting for you to decide.',
      },
    ];
  },
};

const strandedTeams: AttentionSource = {
  permission: 'teams:write',
  subject: 'the teams',
  to: '/admin/sales',
  async check(client) {
    const teams = await client.query(strandedTeamsQuery);
    if (teams.length === 0) return [];
    return [
      {
        severity: 'warning',
        title: `${formatQuantity(teams.length, 'team')} with no manager`,
        detail: 'Nobody can give out the seats until you hand the team to someone.',
      },
    ];
  },
};

export const ordersFeature: AdminFeature = {
  permission: 'orders:read',
  menuEntry: { group: 'Sales', order: 10, label: 'Orders', to: '/admin/sales', icon: ReceiptText },
  routes: [
    { path: 'sales', Component: lazy(() => import('./order-list-page')) },
    { path: 'sales/orders', element: <Navigate to="/admin/sales" replace /> },
    { path: 'sales/orders/:id', Component: lazy(() => import('./order-page')) },
  ],
  attentionSources: [orderProblems, strandedTeams],
};
