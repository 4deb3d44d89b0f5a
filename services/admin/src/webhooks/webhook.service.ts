import {
  conflict,
  EVENT_NAMES,
  findAnyCourseType,
  invalid,
  MAIN_COURSE_ID,
  notFound,
  refuseStale,
  type CallRequest,
  type FieldErrors,
  type InputOf,
  type PauseReason,
  type Webhook,
  type WebhookChange,
  type WebhookFormat,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, DAY } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { FeedRepository, type FeedFilter } from '../feed/feed.repository';
import { AddressPolicyService, PrivateAddressError } from './address-policy.service';
import { DeliveryQueueService } from './delivery-queue.service';
import { DeliveryRepository } from './delivery.repository';
import { FORMATS, toFeedFilter } from './formats';
import { newSecret } from './formats/standard-webhooks';
import { HomePageService } from './home-page.service';
import { WebhookSenderService } from './webhook-sender.service';
import { WebhookDispatcher } from './webhook.dispatcher';
import type { WebhookEntity } from './webhook.entity';
import { WebhookRepository } from './webhook.repository';
import { toWebhookView } from './webhook.view';

const MAX_WEBHOOKS = 50;

@Injectable()
export class WebhookService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly queues: DeliveryQueueService,
    private readonly sender: WebhookSenderService,
    private readonly dispatcher: WebhookDispatcher,
    private readonly addressPolicy: AddressPolicyService,
    private readonly clock: Clock,
    private readonly homePages: HomePageService,
    private readonly webhookRepository: WebhookRepository,
    private readonly feedRepository: FeedRepository,
    private readonly deliveryRepository: DeliveryRepository,
  ) {}

  async list() {
    const views = [];
    for (const webhook of await this.webhookRepository.list())
      views.push(await this.toView(webhook));
    return views;
  }

  async getById({ id }: InputOf<'admin.webhook'>) {
    const webhook = await this.webhookRepository.findById(id);
    if (!webhook) throw notFound('Webhook');
    return this.toView(webhook);
  }

  /** It starts with the next event. A replay sends it the past. */
  create(request: CallRequest<'admin.create-webhook'>) {
    const {
      url,
      format,
      description = '',
      types = [],
      courseIds = [],
      paused,
      username = null,
      password = '',
      contentType = 'application/json',
    } = request.input;
    const secret = format === 'xapi' ? null : newSecret();
    const id = randomUUID();
    this.validate(request.input, format, secret ? [] : ['username', 'password']);
    refuseUnreachableType({ types, courseIds });

    return this.db.transaction(async () => {
      await this.db.lockByName('webhooks');
      if ((await this.webhookRepository.count()) >= MAX_WEBHOOKS)
        throw conflict('too_many', `There can be ${MAX_WEBHOOKS} webhooks at most.`);

      await this.webhookRepository.create({
        id,
        url,
        format,
        contentType,
        description,
        types,
        courseIds,
        username,
        secret: secret ?? password,
        pauseReason: paused ? 'admin' : null,
        queuedTo: String(await this.feedRepository.findLastPosition()),
        createdAt: this.clock.now(),
      });
      await this.homePages.fillIn();
      await this.store.recordAction(request, `webhook-${id}`);
      return { ...(await this.getById({ id })), secret };
    });
  }

  change(input: InputOf<'admin.change-webhook'>) {
    const { id, url, contentType, paused, username, password } = input;

    return this.queues.withLock(id, async (before) => {
      refuseStale('webhook', input.version, before.version);
      // Or a store's password could be read, by sending it somewhere else.
      const hasMoved = new URL(url ?? before.url).origin !== new URL(before.url).origin;
      this.validate(input, before.format, hasMoved && before.format === 'xapi' ? ['password'] : []);
      const { types = before.types, courseIds = before.courseIds } = input;
      refuseUnreachableType({ types, courseIds });
      await this.webhookRepository.updateSettings(id, input, nextPauseReason(before, paused));
      if (input.types ?? input.courseIds) {
        await this.queues.keepOnly(id, toFeedFilter({ format: before.format, types, courseIds }));
      }
      // Any of these may be the fix that its retries were waiting for.
      if (paused === false || (url ?? contentType ?? username ?? password))
        await this.deliveryRepository.retryNow(id);
      this.dispatcher.wake();
      return this.getById({ id });
    });
  }

  async delete({ id }: InputOf<'admin.delete-webhook'>) {
    await this.queues.withLock(id, () => this.webhookRepository.delete([id]));
  }

  rotateSecret({ id }: InputOf<'admin.rotate-secret'>) {
    return this.queues.withLock(id, async (before) => {
      if (before.format === 'xapi')
        throw conflict('not_signed', 'A record store has a password instead.');
      const secret = newSecret();
      await this.webhookRepository.saveSecrets(id, {
        secret,
        oldSecret: before.secret,
        oldSecretUntil: this.clock.after(DAY),
      });
      return { ...(await this.getById({ id })), secret };
    });
  }

  async test({ id }: InputOf<'admin.test-webhook'>) {
    const webhook = await this.queues.withLock(id, (row) => Promise.resolve(row));
    return (await this.sender.test(webhook)).attempt;
  }

  private async toView(webhook: WebhookEntity): Promise<Webhook> {
    const counts = await this.deliveryRepository.countBacklog(webhook, toFeedFilter(webhook));
    return toWebhookView(webhook, counts, this.clock.now());
  }

  private validate(input: WebhookChange, format: WebhookFormat, required: string[] = []): void {
    const problems: FieldErrors = {};
    if (input.url && this.addressPolicy.refusesLiteralAddress(new URL(input.url))) {
      problems.url = new PrivateAddressError().message;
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

/** A type that is only about the main course would never be sent to a webhook for other courses. */
function refuseUnreachableType({ types, courseIds }: FeedFilter): void {
  if (courseIds.length === 0 || courseIds.includes(MAIN_COURSE_ID)) return;
  const needed = types.map(findAnyCourseType).find((type) => type && !types.includes(type));
  if (!needed) return;
  throw invalid({ types: `For these courses, choose “${EVENT_NAMES[needed]}” (${needed})` });
}

/** A webhook that is paused already keeps its reason. */
function nextPauseReason({ pauseReason }: WebhookEntity, paused?: boolean): PauseReason | null {
  if (paused === undefined) return pauseReason;
  return paused ? (pauseReason ?? 'admin') : null;
}
