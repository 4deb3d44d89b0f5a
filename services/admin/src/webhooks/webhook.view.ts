import type { Webhook } from '@academy/contracts';
import { isRotating, type WebhookEntity } from './webhook.entity';

/** A webhook as admins see it: with its backlog, and without its secrets. */
export function toWebhookView(
  webhook: WebhookEntity,
  counts: Webhook['counts'],
  now: Date,
): Webhook {
  const { id, url, format, description, types, username, version, contentType, pauseReason } =
    webhook;
  const oldSecretUntil = isRotating(webhook, now) ? webhook.oldSecretUntil : null;

  return {
    id,
    url,
    format,
    description,
    types,
    courseIds: webhook.courseIds,
    username,
    counts,
    version,
    contentType,
    paused: pauseReason !== null,
    pauseReason,
    oldSecretUntil: oldSecretUntil?.toISOString() ?? null,
    lastSuccessAt: webhook.lastSuccessAt?.toISOString() ?? null,
    createdAt: webhook.createdAt.toISOString(),
  };
}
