import type { PauseReason, Webhook } from '@academy/contracts';
import { Alert } from 'antd';
import { useParams } from 'react-router-dom';
import { BackLink } from '../../../shared/ui/back-link';
import { Facts } from '../ui/description-list';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { Section } from '../ui/section';
import { When } from '../ui/date-time';
import { DeliveryLog } from './delivery-log';
import { WebhookActions } from './webhook-actions';
import { eventsOf, nameOf, waitingOf, WebhookStatus } from './webhook-status';

const WHY_PAUSED: Record<PauseReason, string> = {
  admin: 'An admin paused it.',
  gone: 'It was paused because the receiver answered 410 Gone.',
  failing:
    'It was paused because the receiver refused an event for three days, and had stopped taking others.',
  restored:
    'It was paused by a restore, because it had changed since the backup. Check its address and events, and if its secret or password had changed, set a new one.',
};

export function WebhookPage() {
  const { id = '' } = useParams();
  const webhook = useRead<Webhook>(`webhooks/${encodeURIComponent(id)}`, {}, 3000);

  return (
    <div className="grid grid-cols-1 gap-4">
      <div>
        <BackLink to="/admin/integrations">All webhooks</BackLink>
      </div>
      <Read load={webhook} what="the webhook">
        {(data) => <Details {...data} />}
      </Read>
    </div>
  );
}

function Details(webhook: Webhook) {
  const { id, url, username, pauseReason, counts, lastSuccessAt, oldSecretUntil } = webhook;
  const facts = {
    Address: <span className="font-mono break-all">{url}</span>,
    Gets: eventsOf(webhook),
    'Content type': webhook.format === 'cloudevents' && webhook.contentType,
    Key: username,
    Waiting: waitingOf(webhook),
    Failed: counts.failed > 0 && counts.failed.toLocaleString('en-US'),
    'Last delivered': lastSuccessAt ? <When at={lastSuccessAt} /> : 'Never',
    'Old secret until': oldSecretUntil && <When at={oldSecretUntil} />,
  };

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="text-lg wrap-anywhere">{nameOf(webhook)}</h2>
        <WebhookStatus {...webhook} />
      </div>
      {pauseReason && (
        <Alert
          showIcon
          type={pauseReason === 'admin' ? 'info' : 'error'}
          title={`${WHY_PAUSED[pauseReason]} Its events are kept, and are sent when you resume it.`}
        />
      )}
      <Section title="Details">
        <Facts facts={facts} />
        <WebhookActions {...webhook} />
      </Section>
      <DeliveryLog webhookId={id} />
    </>
  );
}
