import { ArrayMaxSize, IsArray, IsBoolean, IsIn, IsString, ValidateBy } from 'class-validator';
import type { Call } from '../call';
import { MAX_COURSES } from '../catalogue/course.input';
import { Paging } from '../common/paging.input';
import {
  IsInstant,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  Trim,
} from '../input';
import { PUBLIC_EVENT_TYPES } from './event-types';
import type { PublicEvent, PublicEventType } from './public.events';

const MAX_URL_LENGTH = 2000;

/** `xapi` is a learning record store, which gets statements in place of events. */
const FORMATS = ['cloudevents', 'xapi'] as const;
export type WebhookFormat = (typeof FORMATS)[number];

/** The body is the same. A CloudEvents SDK needs the second, which most other tools leave unparsed. */
const CONTENT_TYPES = ['application/json', 'application/cloudevents+json'] as const;
export type WebhookContentType = (typeof CONTENT_TYPES)[number];

const DELIVERY_STATES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];

const isWebhookUrl = (value: unknown) =>
  typeof value === 'string' &&
  value.length <= MAX_URL_LENGTH &&
  /^https?:\/\/[^\s\\/?#@]+([/?][^\s\\#]*)?$/i.test(value) &&
  URL.canParse(value);

const IsWebhookUrl = () =>
  ValidateBy(
    { name: 'isWebhookUrl', validator: { validate: isWebhookUrl } },
    {
      message: `Must be an http(s) address of at most ${MAX_URL_LENGTH} characters, with no password or # in it`,
      context: {
        schema: {
          type: 'string',
          format: 'uri',
          maxLength: MAX_URL_LENGTH,
          examples: ['https://example.com/academy-events'],
        },
      },
    },
  );

/** What can be set when a webhook is made, and changed later. */
class WebhookOptions {
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 200)
  description?: string;

  /** An empty list stands for every type, including those of later versions. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(100)
  @IsIn(PUBLIC_EVENT_TYPES, { each: true })
  types?: PublicEventType[];

  /** It gets only these courses' events, and erasures. An empty list stands for the whole academy. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_COURSES)
  @IsSlug({ each: true })
  courseIds?: string[];

  /** A new webhook has `application/json` unless this says otherwise. A record store always has. */
  @IsOptionalNotNull()
  @IsIn(CONTENT_TYPES)
  contentType?: WebhookContentType;

  /** While it is paused, its events wait. */
  @IsOptionalNotNull()
  @IsBoolean()
  paused?: boolean;

  /** For `xapi` only: the store's key. */
  @IsOptionalNotNull()
  @IsString()
  @Length(1, 500)
  @IsSingleLine()
  username?: string;

  /** For `xapi` only: the store's secret. It is never shown again. */
  @IsOptionalNotNull()
  @IsString()
  @Length(1, 500)
  @IsSingleLine()
  password?: string;
}

/** `POST /api/admin/webhooks`. */
export class WebhookInput extends WebhookOptions {
  @Trim()
  @IsWebhookUrl()
  url!: string;

  @IsIn(FORMATS)
  format: WebhookFormat = 'cloudevents';
}

/** `PATCH /api/admin/webhooks/{id}`. */
export class WebhookChange extends WebhookOptions {
  @IsVersion()
  version?: number;

  @IsOptionalNotNull()
  @Trim()
  @IsWebhookUrl()
  url?: string;
}

/** `POST /api/admin/webhooks/{id}/replay`. */
export class ReplayFrom {
  @IsInstant()
  since!: string;
}

/** `GET /api/admin/webhooks/{id}/deliveries`, newest first. */
export class DeliveryFilter extends Paging {
  @IsOptionalNotNull()
  @IsIn(DELIVERY_STATES)
  state?: DeliveryState;
}

/** By an admin, by the receiver's 410, or by the last retry's failure while it takes nothing. */
export type PauseReason = 'admin' | 'gone' | 'failing' | 'restored';

export interface Webhook {
  id: string;
  /** Goes up with each `PATCH`. */
  version: number;
  url: string;
  format: WebhookFormat;
  contentType: WebhookContentType;
  description: string;
  types: PublicEventType[];
  courseIds: string[];
  username: string | null;
  paused: boolean;
  pauseReason: PauseReason | null;
  /** Until then, the secret before the last rotation signs too. */
  oldSecretUntil: string | null;
  lastSuccessAt: string | null;
  createdAt: string;
  /** Events that it has yet to take, up to 10,000; those of them that it has refused so far; and those given up. */
  counts: { waiting: number; retrying: number; failed: number };
}

export interface WebhookWithSecret extends Webhook {
  /** It is shown only now. Null for `xapi`. */
  secret: string | null;
}

/** One try at sending an event. */
export interface SendAttempt {
  at: string;
  milliseconds: number;
  /** Null if there was no answer. */
  status: number | null;
  /** Null if it succeeded. */
  problem: string | null;
}

export interface Delivery {
  id: string;
  event: PublicEvent;
  state: DeliveryState;
  /** Null unless it is pending and no earlier event of its learner is. */
  nextTryAt: string | null;
  /** The last twenty, oldest first. */
  attempts: SendAttempt[];
}

interface WebhookRef {
  id: string;
}

declare module '../call' {
  interface Calls {
    'admin.webhooks': Call<null, Webhook[]>;
    'admin.webhook': Call<WebhookRef, Webhook>;
    'admin.create-webhook': Call<WebhookInput, WebhookWithSecret>;
    'admin.change-webhook': Call<WebhookRef & WebhookChange, Webhook>;
    'admin.delete-webhook': Call<WebhookRef, null>;
    'admin.rotate-secret': Call<WebhookRef, WebhookWithSecret>;
    'admin.test-webhook': Call<WebhookRef, SendAttempt>;
    'admin.deliveries': Call<WebhookRef & DeliveryFilter, { items: Delivery[]; total: number }>;
    'admin.retry-deliveries': Call<WebhookRef, Webhook>;
    'admin.replay-since': Call<WebhookRef & ReplayFrom, Webhook>;
    'admin.replay-delivery': Call<WebhookRef & { deliveryId: string }, null>;
  }
}
