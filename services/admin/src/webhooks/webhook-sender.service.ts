import type { PublicEvent, SendAttempt } from '@academy/contracts';
import { Clock, SECOND, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { STATUS_CODES } from 'node:http';
import { FORMATS } from './formats';
import type { DeliveryFormat, SendContext } from './formats/delivery-format';
import { WebhookClient, type OutgoingRequest } from './webhook.client';
import type { WebhookEntity } from './webhook.entity';

export const TIMEOUT_MS = 15 * SECOND;

/** An admin is waiting for it, within the deadline of a call. */
const TEST_TIMEOUT_MS = 8 * SECOND;

export interface SendResult {
  attempt: SendAttempt;
  retryAfter?: string;
}

/** Sends one event to a receiver in its format, and says how that went. It never throws. */
@Injectable()
export class WebhookSenderService {
  constructor(
    private readonly client: WebhookClient,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  send(webhook: WebhookEntity, event: PublicEvent): Promise<SendResult> {
    return this.attempt(webhook, TIMEOUT_MS, (format, context) => format.request(event, context));
  }

  test(webhook: WebhookEntity): Promise<SendResult> {
    return this.attempt(webhook, TEST_TIMEOUT_MS, (format, context) => format.test(context));
  }

  private async attempt(
    webhook: WebhookEntity,
    timeoutMs: number,
    write: (format: DeliveryFormat, context: SendContext) => OutgoingRequest,
  ): Promise<SendResult> {
    const format = FORMATS[webhook.format];
    const now = this.clock.now();
    const startedAt = performance.now();
    const address = webhook.homePage ?? this.settings.address;
    const outgoing = write(format, { webhook, now, address });
    const reply = await this.client.send(outgoing, timeoutMs);

    const timing = {
      at: now.toISOString(),
      milliseconds: Math.round(performance.now() - startedAt),
    };
    if (reply.status === null) return { attempt: { ...timing, ...reply } };

    const { status, retryAfter } = reply;
    const problem = format.accepts(status) ? null : explain(status);
    return { attempt: { ...timing, status, problem }, retryAfter };
  }
}

function explain(status: number): string {
  const answer = `It answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  return status >= 300 && status < 400 ? `${answer}, and redirects are not followed` : answer;
}
