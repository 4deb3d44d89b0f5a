import type { FeedStatus } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Typography } from 'antd';
import { Link } from 'react-router-dom';
import { CourseSelect } from '../courses/course-select';
import { ActionButton } from '../ui/action-button';
import { DescriptionList } from '../ui/description-list';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { Actions, Section } from '../ui/section';
import { useListParams } from '../ui/use-list-params';
import { feedQuery, republishFeed } from './queries';

const DOCUMENTS = {
  '/api/docs': 'Every route of the API',
  '/api/openapi.json': 'OpenAPI document',
  '/api/asyncapi.json': 'AsyncAPI document, with the events’ schemas',
};

const copyable = (text: string) => (
  <Typography.Text copyable={{ text }}>
    <span className="font-mono break-all">{text}</span>
  </Typography.Text>
);

export default function FeedPage() {
  const { filters, change } = useListParams();
  const status = useQuery({ ...feedQuery(filters.course), refetchInterval: 5000 });
  const query = filters.course ? `?courseId=${filters.course}` : '';

  return (
    <Page
      title="Feed"
      actions={
        <CourseSelect
          value={filters.course}
          onChange={(course) => {
            change({ course });
          }}
          onClear={() => {
            change({ course: undefined });
          }}
        />
      }
    >
      <QueryResult load={status} what="the feed">
        {({ events, early, topic }) => (
          <div className="grid grid-cols-1 gap-4">
            <Section title="Event feed">
              <p className="mb-3 text-muted">
                {filters.course
                  ? 'Every event of this course'
                  : 'Every event since the academy began'}
                , for a system with an <Link to="/admin/integrations/keys">API key</Link> to read at
                its own pace.
              </p>
              <DescriptionList
                items={{
                  Address: copyable(`${location.origin}/api/v1/events${query}`),
                  'Events so far': events.toLocaleString('en-US'),
                  'Held back':
                    early > 0 && `${early}, until their learner or module has been heard of`,
                }}
              />
            </Section>
            <Section title="Kafka">
              {topic ? (
                <Topic {...topic} />
              ) : (
                <p className="text-muted">
                  This academy runs without Kafka. With it, the same events are also put on a topic.
                </p>
              )}
            </Section>
            <Section title="For developers">
              <ul className="grid gap-2">
                {Object.entries(DOCUMENTS).map(([href, name]) => (
                  <li key={href}>
                    <a href={href} target="_blank" rel="noreferrer">
                      {name}
                    </a>
                  </li>
                ))}
              </ul>
            </Section>
          </div>
        )}
      </QueryResult>
    </Page>
  );
}

function Topic({ name, behind }: NonNullable<FeedStatus['topic']>) {
  const confirmation = {
    title: 'Put every event on the topic again?',
    content:
      'This is for when Kafka has lost some of its messages. Its readers get every event again.',
    okText: 'Publish again',
  };

  return (
    <>
      <DescriptionList
        items={{ Topic: copyable(name), 'Still to publish': behind.toLocaleString('en-US') }}
      />
      <Actions>
        <ActionButton
          action={republishFeed}
          confirmation={confirmation}
          successMessage="Publishing again"
        >
          Publish again
        </ActionButton>
      </Actions>
    </>
  );
}
