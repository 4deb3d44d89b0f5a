import type { Webhook } from '@academy/api-types';
import { WebhookIcon } from 'lucide-react';
import { lazy } from 'react';
import { Navigate } from 'react-router-dom';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AdminFeature, AttentionItem } from '../shell/admin-feature';
import { webhooksQuery } from './queries';
import { WEBHOOK_LIST, webhookName, webhookPath } from './webhook-status';

function checkWebhook(webhook: Webhook): AttentionItem[] {
  const { pauseReason, counts } = webhook;
  const name = webhookName(webhook);
  const to = webhookPath(webhook.id);

  // An admin who paused it knows.
  if (pauseReason === 'admin') return [];
  if (pauseReason) {
    return [
      {
        severity: 'critical',
        title: `The webhook “${name}” was paused`,
        detail: 'It gets no events until you resume it.',
        to,
      },
    ];
  }
  if (counts.retrying > 0) {
    return [
      {
        severity: 'warning',
        title: `The webhook “${name}” is failing`,
        detail: `${formatQuantity(counts.retrying, 'event')} could not be delivered so far.`,
        to,
      },
    ];
  }
  if (counts.failed > 0) {
    return [
      {
        severity: 'info',
        title: `The webhook “${name}” missed ${formatQuantity(counts.failed, 'event')}`,
        detail: 'The academy gave up sending. Replay what the receiver still needs.',
        to: `${to}?state=failed`,
      },
    ];
  }
  return [];
}

export const webhooksFeature: AdminFeature = {
  permission: 'webhooks:read',
  menuEntry: {
    group: 'Integrations',
    order: 10,
    label: 'Webhooks',
    to: WEBHOOK_LIST.to,
    icon: WebhookIcon,
  },
  routes: [
    { path: 'integrations', Component: lazy(() => import('./webhook-list-page')) },
    { path: 'integrations/webhooks', element: <Navigate to={WEBHOOK_LIST.to} replace /> },
    { path: 'integrations/webhooks/:id', Component: lazy(() => import('./webhook-page')) },
  ],
  attentionSources: [
    {
      subject: 'the webhooks',
      to: WEBHOOK_LIST.to,
      check: async (client) => (await client.query(webhooksQuery)).flatMap(checkWebhook),
    },
  ],
};
