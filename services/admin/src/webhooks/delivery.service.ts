import { conflict, notFound, type InputOf } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { toAskedVersion } from '../feed/event-versions';
import { DeliveryQueueService } from './delivery-queue.service';
import { DeliveryRepository } from './delivery.repository';
import { WebhookDispatcher } from './webhook.dispatcher';
import { WebhookRepository } from './webhook.repository';
import { WebhookService } from './webhook.service';

/** A webhook's log, and the ways to send something again. */
@Injectable()
export class DeliveryService {
  constructor(
    private readonly queues: DeliveryQueueService,
    private readonly dispatcher: WebhookDispatcher,
    private readonly webhookRepository: WebhookRepository,
    private readonly deliveryRepository: DeliveryRepository,
    private readonly webhooks: WebhookService,
  ) {}

  async list({ id, state, limit, offset }: InputOf<'admin.deliveries'>) {
    const webhook = await this.webhookRepository.findById(id);
    if (!webhook) throw notFound('Webhook');

    const rows = await this.deliveryRepository.list(id, state, { limit, offset });
    const items = rows.map(({ dueAt, ...row }) => ({
      ...row,
      event: toAskedVersion(row.event, webhook.types),
      nextTryAt: dueAt?.toISOString() ?? null,
    }));
    return { items, total: await this.deliveryRepository.count(id, state) };
  }

  retry({ id }: InputOf<'admin.retry-deliveries'>) {
    return this.queues.withLock(id, async () => {
      await this.deliveryRepository.retryNow(id);
      this.dispatcher.wake();
      return this.webhooks.getById({ id });
    });
  }

  replaySince({ id, since }: InputOf<'admin.replay-since'>) {
    return this.queues.withLock(id, async (webhook) => {
      await this.queues.rewind(webhook, new Date(since));
      this.dispatcher.wake();
      return this.webhooks.getById({ id });
    });
  }

  replayOne({ id, deliveryId }: InputOf<'admin.replay-delivery'>) {
    return this.queues.withLock(id, async ({ courseIds }) => {
      const delivery = await this.deliveryRepository.findById(id, deliveryId);
      if (!delivery) throw notFound('Delivery');
      if (await this.deliveryRepository.isOutside(deliveryId, { types: [], courseIds })) {
        throw conflict('other_course', 'This event is not of one of the webhook’s courses.');
      }

      if (delivery.state === 'pending') await this.deliveryRepository.retryNow(id, deliveryId);
      else await this.queues.add(id, [delivery.event]);
      // One that was given up is in hand again, and no longer counts as failed.
      await this.deliveryRepository.deleteIfFailed(deliveryId);
      this.dispatcher.wake();
    });
  }
}
