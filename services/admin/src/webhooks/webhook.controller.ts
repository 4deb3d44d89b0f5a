import {
  conflict,
  invalid,
  refuseStale,
  type CallRequest,
  type FieldErrors,
  type WebhookChange,
  type WebhookFormat,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Clock, Database, DAY } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Feed } from '../feed/feed.service';
import { HomePageRepository } from './home-page.service';
import { AddressGuard, PrivateAddress } from './address-policy.service';
import { Dispatcher } from './webhook.dispatcher';
import { Queues } from './delivery-queue.service';
import { FORMATS, Sender } from './webhook-sender.service';
import { newSecret } from './formats/standard-webhooks';
import { WebhookViews } from './webhook.view';

const MOST_WEBHOOKS = 50;

@Controller()
export class WebhooksController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly feed: Feed,
    private readonly queues: Queues,
    private readonly views: WebhookViews,
    private readonly sender: Sender,
    private readonly dispatcher: Dispatcher,
    private readonly guard: AddressGuard,
    private readonly clock: Clock,
    private readonly homePages: HomePageRepository,
  ) {}

  @HandleCall('admin.webhooks')
  list() {
    return this.views.all();
  }

  @HandleCall('admin.webhook')
  read({ input }: CallRequest<'admin.webhook'>) {
    return this.views.one(input.id);
  }

  /** It starts with the next event. A replay sends it the past. */
  @HandleCall('admin.create-webhook')
  create(request: CallRequest<'admin.create-webhook'>) {
    const { url, format, description = '', types = [], paused, username, password } = request.input;
    const { contentType = 'application/json' } = request.input;
    const secret = format === 'xapi' ? null : newSecret();
    const id = randomUUID();
    this.check(request.input, format, secret ? [] : ['username', 'password']);

    return this.db.transaction(async () => {
      await this.db.takeTurn('webhooks');
      const made = await this.db.query(
        `insert into admin.webhooks
           (id, url, format, description, types, username, secret, pause_reason, queued_to, created_at,
            content_type)
         select $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11
         where (select count(*) from admin.webhooks) < ${MOST_WEBHOOKS} returning id`,
        [
          ...[id, url, format, description, types, username, secret ?? password],
          ...[paused ? 'admin' : null, await this.feed.end(), this.clock.now()],
          contentType,
        ],
      );
      if (made.length === 0)
        throw conflict('too_many', `There can be ${MOST_WEBHOOKS} webhooks at most.`);
      await this.homePages.fillIn();
      await this.store.recordAction(request, `webhook-${id}`);
      return { ...(await this.views.one(id)), secret };
    });
  }

  @HandleCall('admin.change-webhook')
  change({ input }: CallRequest<'admin.change-webhook'>) {
    const { id, url, description, types, contentType, paused, username, password } = input;

    return this.queues.holding(id, async (before) => {
      refuseStale('webhook', input.version, before.version);
      // Or a store's password could be read, by sending it somewhere else.
      const hasMoved = new URL(url ?? before.url).origin !== new URL(before.url).origin;
      this.check(input, before.format, hasMoved && before.format === 'xapi' ? ['password'] : []);
      const pauseReason =
        paused === false ? null : (before.pause_reason ?? (paused ? 'admin' : null));
      await this.db.query(
        `update admin.webhooks set url = coalesce($2, url), description = coalesce($3, description),
           types = coalesce($4, types), username = coalesce($5, username),
           secret = coalesce($6, secret), pause_reason = $7,
           content_type = coalesce($8, content_type), version = version + 1
         where id = $1`,
        [id, url, description, types, username, password, pauseReason, contentType],
      );
      if (types?.length) await this.queues.keepOnly(id, types);
      // Any of these may be the mend that its retries were waiting for.
      if (paused === false || (url ?? contentType ?? username ?? password))
        await this.queues.hurry(id);
      this.dispatcher.wake();
      return this.views.one(id);
    });
  }

  @HandleCall('admin.delete-webhook')
  async delete({ input: { id } }: CallRequest<'admin.delete-webhook'>) {
    await this.queues.holding(id, () =>
      this.db.query('delete from admin.webhooks where id = $1', [id]),
    );
  }

  @HandleCall('admin.rotate-secret')
  rotate({ input: { id } }: CallRequest<'admin.rotate-secret'>) {
    return this.queues.holding(id, async ({ format }) => {
      if (format === 'xapi') throw conflict('not_signed', 'A record store has a password instead.');
      const secret = newSecret();
      await this.db.query(
        'update admin.webhooks set secret = $2, old_secret = secret, old_secret_until = $3 where id = $1',
        [id, secret, this.clock.after(DAY)],
      );
      return { ...(await this.views.one(id)), secret };
    });
  }

  @HandleCall('admin.test-webhook')
  async test({ input: { id } }: CallRequest<'admin.test-webhook'>) {
    const webhook = await this.queues.holding(id, (row) => Promise.resolve(row));
    return (await this.sender.test(webhook)).attempt;
  }

  private check(input: WebhookChange, format: WebhookFormat, required: string[] = []): void {
    const problems: FieldErrors = {};
    if (input.url && this.guard.refusesOutright(new URL(input.url))) {
      problems.url = new PrivateAddress().message;
    }
    const unknown = input.types?.find((type) => !FORMATS[format].types.includes(type));
    if (unknown) problems.types = `There is no xAPI statement for ${unknown}`;
    if (format === 'xapi' && input.contentType === 'application/cloudevents+json') {
      problems.contentType = 'A record store takes only application/json';
    }
    if (input.username?.includes(':')) {
      problems.username = 'Must be the key alone: Basic authentication ends it at a colon';
    }

    for (const field of ['username', 'password'] as const) {
      if (!input[field] && required.includes(field)) problems[field] = 'Is required';
      if (input[field] && format !== 'xapi') problems[field] = 'Is only for a record store';
    }
    if (Object.keys(problems).length > 0) throw invalid(problems);
  }
}
