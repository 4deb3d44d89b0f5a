import type { PublicEvent, SendAttempt, WebhookFormat } from '@academy/contracts';
import { Clock, SECOND, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { STATUS_CODES } from 'node:http';
import { recordStore } from './formats/xapi';
import { Courier, type Outgoing } from './webhook.client';
import type { Format, Occasion } from './formats/delivery-format';
import { standardWebhooks } from './formats/standard-webhooks';
import type { WebhookRow } from './webhook.entity';

export const FORMATS: Record<WebhookFormat, Format> = {
  cloudevents: standardWebhooks,
  xapi: recordStore,
};

export const TIMEOUT_MS = 15 * SECOND;

/** An admin is waiting for it, within the deadline of a call. */
const TEST_TIMEOUT_MS = 8 * SECOND;

export interface Sent {
  attempt: SendAttempt;
  retryAfter?: string;
}

/** Puts one event to a receiver in its format, and says how that went. It never throws. */
@Injectable()
export class Sender {
  constructor(
    private readonly courier: Courier,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  send(webhook: WebhookRow, event: PublicEvent): Promise<Sent> {
    return this.attempt(webhook, TIMEOUT_MS, (format, occasion) => format.request(event, occasion));
  }

  test(webhook: WebhookRow): Promise<Sent> {
    return this.attempt(webhook, TEST_TIMEOUT_MS, (format, occasion) => format.test(occasion));
  }

  private async attempt(
    webhook: WebhookRow,
    timeoutMs: number,
    write: (format: Format, occasion: Occasion) => Outgoing,
  ): Promise<Sent> {
    const format = FORMATS[webhook.format];
    const [now, startedAt] = [this.clock.now(), performance.now()];
    const address = webhook.home_page ?? this.settings.address;
    const outgoing = write(format, { webhook, now, address });
    const reply = await this.courier.send(outgoing, timeoutMs);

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
