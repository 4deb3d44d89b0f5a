import type { WebhookFormat } from '@academy/contracts';
import type { FeedFilter } from '../../feed/feed.repository';
import type { WebhookEntity } from '../webhook.entity';
import type { DeliveryFormat } from './delivery-format';
import { standardWebhooksFormat } from './standard-webhooks';
import { xapiFormat } from './xapi';

export const FORMATS: Record<WebhookFormat, DeliveryFormat> = {
  cloudevents: standardWebhooksFormat,
  xapi: xapiFormat,
};

/** The events that it gets. A record store gets only those that have a statement. */
export function toFeedFilter({
  types,
  format,
  courseIds,
}: Pick<WebhookEntity, 'types' | 'format' | 'courseIds'>): FeedFilter {
  const isAsChosen = types.length > 0 || format === 'cloudevents';
  return { types: isAsChosen ? types : FORMATS[format].types, courseIds };
}
