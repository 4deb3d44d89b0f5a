import type {
  PauseReason,
  PublicEventType,
  WebhookContentType,
  WebhookFormat,
} from '@academy/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'admin', name: 'webhooks' })
export class WebhookEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('text') url!: string;
  @Column('text') format!: WebhookFormat;
  @Column('text', { name: 'content_type', default: 'application/json' })
  contentType!: WebhookContentType;
  @Column('text') description!: string;
  @Column('text', { array: true }) types!: PublicEventType[];
  @Column('text', { name: 'course_ids', array: true, default: '{}' }) courseIds!: string[];
  @Column('text', { nullable: true }) username!: string | null;
  /** The academy's address, as a record store first came to know it. */
  @Column('text', { name: 'home_page', nullable: true }) homePage!: string | null;
  /** The signing secret, or a record store's password. */
  @Column('text') secret!: string;
  @Column('text', { name: 'old_secret', nullable: true }) oldSecret!: string | null;
  @Column('timestamptz', { name: 'old_secret_until', nullable: true }) oldSecretUntil!: Date | null;
  @Column('text', { name: 'pause_reason', nullable: true }) pauseReason!: PauseReason | null;
  /** Nothing is sent to it until then, as its `Retry-After` asked. */
  @Column('timestamptz', { name: 'resting_until', nullable: true }) backOffUntil!: Date | null;
  /** The position in the feed up to which its deliveries have been made. */
  @Column('bigint', { name: 'queued_to' }) queuedTo!: string;
  @Column('timestamptz', { name: 'last_success_at', nullable: true }) lastSuccessAt!: Date | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

export const isRotating = ({ oldSecretUntil: until }: WebhookEntity, now: Date) =>
  until !== null && until > now;
