import type { WebhookFormat } from '@academy/contracts';
import type { WebhookEntity } from '../webhook.entity';
import type { DeliveryFormat } from './delivery-format';
import { standardWebhooksFormat } from './standard-webhooks';
import { xapiFormat } from './xapi';

export const FORMATS: Record<WebhookFormat, DeliveryFormat> = {
  cloudevents: standardWebhooksFormat,
  xapi: xapiFormat,
};

/** The types that it gets. None stands for all. */
export function subscribedTypes({ types, format }: WebhookEntity) {
  return types.length > 0 || format === 'cloudevents' ? types : [...FORMATS[format].types];
}
