import type {
  PauseReason,
  PublicEventType,
  WebhookContentType,
  WebhookFormat,
} from '@academy/contracts';

/** A row of `admin.webhooks`. */
export interface WebhookRow {
  id: string;
  version: number;
  url: string;
  format: WebhookFormat;
  content_type: WebhookContentType;
  description: string;
  types: PublicEventType[];
  username: string | null;
  /** The academy's address, as a record store first came to know it. */
  home_page: string | null;
  /** The signing secret, or a record store's password. */
  secret: string;
  old_secret: string | null;
  old_secret_until: Date | null;
  pause_reason: PauseReason | null;
  /** By its `Retry-After`. */
  resting_until: Date | null;
  /** The position in the feed up to which its deliveries have been made. */
  queued_to: string;
  last_success_at: Date | null;
  created_at: Date;
}

export const isRotating = ({ old_secret_until: until }: WebhookRow, now: Date) =>
  until !== null && until > now;
