import { PUBLIC_EVENT_TYPES } from '@academy/contracts';
import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import type { Outgoing } from '../webhook.client';
import { isSuccess, type Format, type Occasion } from './delivery-format';
import { isRotating } from '../webhook.entity';

const PREFIX = 'whsec_';

export const newSecret = () => PREFIX + randomBytes(32).toString('base64');

function signed(event: { id: string }, { webhook, now }: Occasion): Outgoing {
  const body = JSON.stringify(event);
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const secrets = [webhook.secret, (isRotating(webhook, now) && webhook.old_secret) || []].flat();
  const signatures = secrets.map((secret) =>
    createHmac('sha256', Buffer.from(secret.slice(PREFIX.length), 'base64'))
      .update(`${event.id}.${timestamp}.${body}`)
      .digest('base64'),
  );

  const headers = {
    'content-type': webhook.content_type,
    'webhook-id': event.id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.map((each) => `v1,${each}`).join(' '),
  };
  return { method: 'POST', url: new URL(webhook.url), headers, body };
}

export const standardWebhooks: Format = {
  types: PUBLIC_EVENT_TYPES,
  request: signed,
  accepts: isSuccess,

  test(occasion) {
    const event = {
      ...{ specversion: '1.0', id: randomUUID(), source: '/academy/admin' },
      ...{ time: occasion.now.toISOString(), datacontenttype: 'application/json' },
      ...{ type: 'academy.admin.webhook-tested.v1', data: { webhookId: occasion.webhook.id } },
    };
    return signed(event, occasion);
  },
};
