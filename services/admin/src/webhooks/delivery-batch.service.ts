import type { PublicEvent, SendAttempt } from '@academy/contracts';
import { Clock, Database, Log } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Queues } from './delivery-queue.service';
import { Sender, TIMEOUT_MS, type Sent } from './webhook-sender.service';
import { verdictOn, type Verdict } from './retry-policy';
import type { WebhookRow } from './webhook.entity';

const AT_ONCE = 16;
const ATTEMPTS_KEPT = 20;

/** How long claimed deliveries are left alone before their process is taken for dead. */
const CLAIM_MS = TIMEOUT_MS + 5000;

interface Claimed {
  turn: string;
  claim: string;
  event: PublicEvent;
  failures: number;
  failing_since: Date | null;
  attempts: SendAttempt[];
}

/** Claims some of a webhook's due deliveries, sends them outside any transaction, and notes the outcome. */
@Injectable()
export class Rounds {
  constructor(
    private readonly db: Database,
    private readonly queues: Queues,
    private readonly sender: Sender,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Says whether there may be more to do. */
  async run(id: string): Promise<boolean> {
    const { webhook, claimed, filled } = await this.queues.holding(id, async (webhook) => {
      const isResting = (webhook.resting_until ?? 0) > this.clock.now();
      if (webhook.pause_reason || isResting) return { webhook, claimed: [], filled: false };
      const filled = await this.queues.fill(webhook, AT_ONCE);
      return { webhook, filled, claimed: await this.claim(id) };
    });
    if (claimed.length === 0) return filled;

    const tried = await Promise.all(
      claimed.map(async (each) => ({ ...each, ...(await this.sender.send(webhook, each.event)) })),
    );
    await this.queues.holding(id, (current) => this.settle(current, tried, webhook.url));
    return true;
  }

  private claim(id: string): Promise<Claimed[]> {
    return this.db.query<Claimed>(
      `update admin.deliveries delivery set due_at = $3, claim = $4
       where turn = any(array(
         select turn from admin.deliveries where webhook_id = $1 and due_at <= $2
         order by due_at limit ${AT_ONCE}
       ))
       returning turn, claim, failures, failing_since, attempts,
         (select event from admin.feed where position = delivery.position)`,
      [id, this.clock.now(), this.clock.after(CLAIM_MS), randomUUID()],
    );
  }

  private async settle(webhook: WebhookRow, tried: (Claimed & Sent)[], url: string): Promise<void> {
    const now = this.clock.now();
    const hasSucceeded = tried.some(({ attempt }) => attempt.problem === null);
    const lastSuccess = hasSucceeded ? now : webhook.last_success_at;

    const rows = tried.map((delivery) => {
      const { turn, claim, failures, attempts, attempt } = delivery;
      const failingSince = delivery.failing_since ?? now;
      const takesOthers = (lastSuccess ?? 0) > new Date(attempts.at(-1)?.at ?? now);
      const verdict = verdictOn(delivery, { now, failures, takesOthers, jitter: Math.random() });
      return {
        turn,
        claim,
        failingSince,
        ...verdict,
        attempts: [...attempts, attempt].slice(-ATTEMPTS_KEPT),
      };
    });

    // A claim that ran out is another replica's now, and what comes of its try counts.
    await this.db.query(
      `update admin.deliveries delivery
       set state = tried.state, due_at = "dueAt", claim = null, attempts = tried.attempts,
         failures = failures + 1, failing_since = "failingSince",
         ended_at = case when tried.state <> 'pending' then $2::timestamptz end
       from jsonb_to_recordset($1) as tried (
         turn bigint, claim uuid, state text, "dueAt" timestamptz, "failingSince" timestamptz, attempts jsonb
       )
       where delivery.turn = any($3) and delivery.turn = tried.turn and delivery.claim = tried.claim`,
      [JSON.stringify(rows), now, rows.map(({ turn }) => turn)],
    );
    await this.queues.moveUp(
      webhook.id,
      tried.map(({ event }) => event.subject),
    );
    // What a former address answered says nothing of the new one.
    await this.noteOnWebhook(webhook.id, url === webhook.url ? rows : [], lastSuccess);
  }

  private async noteOnWebhook(id: string, verdicts: Verdict[], lastSuccess: Date | null) {
    const reason = verdicts.find(({ pause }) => pause)?.pause;
    await this.db.query(
      `update admin.webhooks set last_success_at = $2, pause_reason = coalesce(pause_reason, $3),
         resting_until = greatest(resting_until, (select max(rest) from unnest($4::timestamptz[]) rest))
       where id = $1`,
      [id, lastSuccess, reason, verdicts.flatMap(({ restUntil }) => restUntil ?? [])],
    );

    // Never its address, which may hold a token.
    if (reason)
      this.log.error('A webhook was paused, and its events wait', { webhookId: id, reason });
    if (verdicts.some(({ state }) => state === 'failed')) {
      this.log.error('A webhook kept refusing an event, which was given up', { webhookId: id });
    }
  }
}
