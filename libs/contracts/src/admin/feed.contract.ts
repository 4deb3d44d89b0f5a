import type { Call, OpenCall } from '../call';
import { Field, list, Numeric, oneOf, Optional, text, Tidy, whole } from '../input/fields';
import { PUBLIC_EVENT_TYPES } from './event-types';
import type { PublicEvent, PublicEventType } from './public.events';

export const eventType = oneOf(PUBLIC_EVENT_TYPES);
export const eventTypes = list(eventType, { max: 100 });

const commaSeparated = (value: unknown) =>
  [value].flat().flatMap((each) => (typeof each === 'string' ? each.split(',') : each));

/** `GET /api/v1/events`. */
export class FeedQuery {
  /** The `next` of the last page, or `now` to leave the past out. Without it, from the beginning. */
  @Field(text({ min: 0, max: 100 })) after = '';
  @Field(whole({ min: 1, max: 1000 })) @Numeric() limit = 100;
  /** Only these types. Repeat it, or separate them with commas. */
  @Field(eventTypes) @Tidy(commaSeparated) @Optional() type?: PublicEventType[];
  /** If there is no event yet, how many seconds to wait for one. */
  @Field(whole({ max: 30 })) @Numeric() wait = 0;
}

export interface FeedPage {
  events: PublicEvent[];
  /** The `after` of the next call. It is never null: an empty page means that you are up to date. */
  next: string;
}

/** `GET /api/admin/feed`. */
export interface FeedStatus {
  events: number;
  /** Events that wait for their learner's registration, or their module's title, to arrive. */
  early: number;
  /** Null without Kafka. `behind` counts the events that are not on the topic yet. */
  topic: { name: string; behind: number } | null;
}

declare module '../call' {
  interface Calls {
    'admin.feed': OpenCall<Omit<FeedQuery, 'wait'>, FeedPage>;
    /** The cursor after the newest event. */
    'admin.feed-end': OpenCall<null, string>;
    'admin.feed-status': Call<null, FeedStatus>;
    'admin.republish': Call<null, null>;
  }
}
