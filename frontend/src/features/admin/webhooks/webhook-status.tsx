import type { Webhook } from '@academy/api-types';
import { EVENT_NAMES, MAX_COUNTED } from '@academy/contracts/event-types';
import { Badge } from '../../../shared/ui/badge';

export const WEBHOOK_LIST = { label: 'All webhooks', to: '/admin/integrations' };

export const webhookPath = (id: string) => `/admin/integrations/webhooks/${id}`;

export function WebhookStatus({ pauseReason, counts }: Webhook) {
  if (pauseReason)
    return <Badge tone={pauseReason === 'admin' ? 'neutral' : 'danger'}>Paused</Badge>;
  return counts.retrying > 0 ? (
    <Badge tone="warning">Retrying</Badge>
  ) : (
    <Badge tone="success">Active</Badge>
  );
}

export function describeEvents({ format, types }: Webhook): string {
  if (types.length > 0) return types.map((type) => EVENT_NAMES[type]).join(', ');
  return format === 'xapi' ? 'xAPI statements' : 'All events';
}

export const webhookName = ({ description, url }: Webhook) => description || new URL(url).host;

export const formatWaiting = ({ counts: { waiting } }: Webhook) =>
  `${waiting.toLocaleString('en-US')}${waiting < MAX_COUNTED ? '' : '+'}`;
