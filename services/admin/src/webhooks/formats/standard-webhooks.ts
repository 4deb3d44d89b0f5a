import { PUBLIC_EVENT_TYPES } from '@academy/contracts';
import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { toAskedVersion } from '../../feed/event-versions';
import type { OutgoingRequest } from '../webhook.client';
import { isRotating } from '../webhook.entity';
import { isSuccess, type DeliveryFormat, type SendContext } from './delivery-format';

const PREFIX = 'whsec_';

export const newSecret = () => PREFIX + randomBytes(32).toString('base64');

function signed(event: { id: string }, { webhook, now }: SendContext): OutgoingRequest {
  const body = JSON.stringify(event);
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const secrets = [webhook.secret];
  if (webhook.oldSecret && isRotating(webhook, now)) secrets.push(webhook.oldSecret);
  const signatures = secrets.map((secret) =>
    createHmac('sha256', Buffer.from(secret.slice(PREFIX.length), 'base64'))
      .update(`${event.id}.${timestamp}.${body}`)
      .digest('base64'),
  );

  const headers = {
    'content-type': webhook.contentType,
    'webhook-id': event.id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.map((each) => `v1,${each}`).join(' '),
  };
  return { method: 'POST', url: new URL(webhook.url), headers, body };
}

export const standardWebhooksFormat: DeliveryFormat = {
  types: PUBLIC_EVENT_TYPES,
  request: (event, context) => signed(toAskedVersion(event, context.webhook.types), context),
  accepts: isSuccess,

  test(context) {
    const event = {
      specversion: '1.0',
      id: randomUUID(),
      source: '/academy/admin',
      time: context.now.toISOString(),
      datacontenttype: 'application/json',
      type: 'academy.admin.webhook-tested.v1',
      data: { webhookId: context.webhook.id },
    };
    return signed(event, context);
  },
};
