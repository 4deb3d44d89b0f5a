import type { Webhook } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { useParams } from 'react-router-dom';
import { CourseNames } from '../courses/course-names';
import { DateTime } from '../ui/date-time';
import { DescriptionList } from '../ui/description-list';
import { Page } from '../ui/page';
import { RecordLoader } from '../ui/record-loader';
import { Section } from '../ui/section';
import { DeliveryLog } from './delivery-log';
import { webhookQuery } from './queries';
import { WebhookActions } from './webhook-actions';
import {
  describeEvents,
  formatWaiting,
  WEBHOOK_LIST,
  webhookName,
  WebhookStatus,
} from './webhook-status';

const PAUSE_REASONS: Record<NonNullable<Webhook['pauseReason']>, string> = {
  admin: 'An admin paused it.',
  gone: 'It was paused because the receiver answered 410 Gone.',
  failing:
    'It was paused because the receiver refused an event for three days, and had stopped taking others.',
  restored:
    'It was paused by a restore, because it had changed since the backup. Check its address and events, and if its secret or password had changed, set a new one.',
};

export default function WebhookPage() {
  const { id = '' } = useParams();
  const load = useQuery({ ...webhookQuery(id), refetchInterval: 3000 });

  return (
    <RecordLoader load={load} noun="Webhook" parent={WEBHOOK_LIST}>
      {(webhook) => <WebhookDetails webhook={webhook} />}
    </RecordLoader>
  );
}

function WebhookDetails({ webhook }: { webhook: Webhook }) {
  const { id, url, username, pauseReason, counts, lastSuccessAt, oldSecretUntil } = webhook;
  const details = {
    Address: <span className="font-mono break-all">{url}</span>,
    Gets: describeEvents(webhook),
    Courses: webhook.courseIds.length > 0 && <CourseNames courseIds={webhook.courseIds} />,
    'Content type': webhook.format === 'cloudevents' && webhook.contentType,
    Key: username,
    Waiting: formatWaiting(webhook),
    Failed: counts.failed > 0 && counts.failed.toLocaleString('en-US'),
    'Last delivered': lastSuccessAt ? <DateTime at={lastSuccessAt} /> : 'Never',
    'Old secret until': oldSecretUntil && <DateTime at={oldSecretUntil} />,
  };

  return (
    <Page
      title={webhookName(webhook)}
      parent={WEBHOOK_LIST}
      badges={<WebhookStatus {...webhook} />}
    >
      {pauseReason && (
        <Alert
          showIcon
          type={pauseReason === 'admin' ? 'info' : 'error'}
          title={`${PAUSE_REASONS[pauseReason]} Its events are kept, and are sent when you resume it.`}
        />
      )}
      <Section title="Details">
        <DescriptionList items={details} />
        <WebhookActions {...webhook} />
      </Section>
      <DeliveryLog webhookId={id} />
    </Page>
  );
}
