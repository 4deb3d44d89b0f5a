import { Clock, Log } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { DeliveryQueueService } from './delivery-queue.service';
import { DeliveryRepository, type ClaimedDelivery } from './delivery.repository';
import { decideRetry, type RetryDecision } from './retry-policy';
import { TIMEOUT_MS, WebhookSenderService, type SendResult } from './webhook-sender.service';
import type { WebhookEntity } from './webhook.entity';
import { WebhookRepository } from './webhook.repository';

const BATCH_SIZE = 16;
const ATTEMPTS_KEPT = 20;

/** How long claimed deliveries are left alone before their process is taken for dead. */
const CLAIM_MS = TIMEOUT_MS + 5000;

/** Claims some of a webhook's due deliveries, sends them outside any transaction, and notes the outcome. */
@Injectable()
export class DeliveryBatchService {
  constructor(
    private readonly queues: DeliveryQueueService,
    private readonly sender: WebhookSenderService,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly deliveryRepository: DeliveryRepository,
    private readonly webhookRepository: WebhookRepository,
  ) {}

  /** Says whether there may be more to do. */
  async sendBatch(id: string): Promise<boolean> {
    const { webhook, claimed, filled } = await this.queues.withLock(id, async (webhook) => {
      const isBackingOff = (webhook.backOffUntil ?? 0) > this.clock.now();
      if (webhook.pauseReason || isBackingOff) return { webhook, claimed: [], filled: false };
      const filled = await this.queues.fill(webhook, BATCH_SIZE);
      const claimedUntil = this.clock.after(CLAIM_MS);
      const claimed = await this.deliveryRepository.claimDue(id, BATCH_SIZE, claimedUntil);
      return { webhook, filled, claimed };
    });
    if (claimed.length === 0) return filled;

    const tried = await Promise.all(
      claimed.map(async (each) => ({ ...each, ...(await this.sender.send(webhook, each.event)) })),
    );
    await this.queues.withLock(id, (current) => this.recordAttempts(current, tried, webhook.url));
    return true;
  }

  private async recordAttempts(
    webhook: WebhookEntity,
    tried: (ClaimedDelivery & SendResult)[],
    url: string,
  ): Promise<void> {
    const now = this.clock.now();
    const hasSucceeded = tried.some(({ attempt }) => attempt.problem === null);
    const lastSuccess = hasSucceeded ? now : webhook.lastSuccessAt;

    const outcomes = tried.map((delivery) => {
      const { turn, claim, failures, attempts, attempt } = delivery;
      const failingSince = delivery.failingSince ?? now;
      const acceptsOtherEvents = (lastSuccess ?? 0) > new Date(attempts.at(-1)?.at ?? now);
      const decision = decideRetry(delivery, {
        now,
        failures,
        acceptsOtherEvents,
        jitter: Math.random(),
      });
      return {
        turn,
        claim,
        failingSince,
        ...decision,
        attempts: [...attempts, attempt].slice(-ATTEMPTS_KEPT),
      };
    });

    await this.deliveryRepository.saveOutcomes(outcomes, now);
    await this.deliveryRepository.makeNextDue(
      webhook.id,
      tried.map(({ event }) => event.subject),
    );
    // What a former address answered says nothing of the new one.
    await this.updateWebhook(webhook.id, url === webhook.url ? outcomes : [], lastSuccess);
  }

  private async updateWebhook(id: string, decisions: RetryDecision[], lastSuccess: Date | null) {
    const reason = decisions.find(({ pause }) => pause)?.pause;
    await this.webhookRepository.recordOutcome(id, {
      lastSuccessAt: lastSuccess,
      pauseReason: reason,
      backOffTimes: decisions
        .map(({ backOffUntil }) => backOffUntil)
        .filter((time) => time !== undefined),
    });

    // Never its address, which may hold a token.
    if (reason)
      this.log.error('A webhook was paused, and its events wait', { webhookId: id, reason });
    if (decisions.some(({ state }) => state === 'failed')) {
      this.log.error('A webhook kept refusing an event, which was given up', { webhookId: id });
    }
  }
}
