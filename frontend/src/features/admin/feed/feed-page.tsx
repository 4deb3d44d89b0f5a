import type { FeedStatus } from '@academy/contracts';
import { Button, Typography } from 'antd';
import { Link } from 'react-router-dom';
import { api } from '../../../shared/api/client';
import { Facts } from '../ui/description-list';
import { adminPath, useRead, useWrite } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { Section } from '../ui/section';
import { useConfirm } from '../ui/use-confirm';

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

export function FeedPanel() {
  const status = useRead<FeedStatus>('feed', {}, 5000);

  return (
    <Read load={status} what="the feed">
      {({ events, early, topic }) => (
        <div className="grid grid-cols-1 gap-4">
          <h2 className="text-lg">Feed</h2>
          <Section title="Event feed">
            <p className="mb-3 text-muted">
              Every event since the academy began, for a system with an{' '}
              <Link to="/admin/integrations/keys">API key</Link> to read at its own pace.
            </p>
            <Facts
              facts={{
                Address: copyable(`${location.origin}/api/v1/events`),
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
    </Read>
  );
}

function Topic({ name, behind }: NonNullable<FeedStatus['topic']>) {
  const confirm = useConfirm();
  const republish = useWrite(() => api.post(adminPath('feed/republish')), {
    done: 'Publishing again',
  });
  const question = {
    title: 'Put every event on the topic again?',
    content:
      'This is for when Kafka has lost some of its messages. Its readers get every event again.',
    okText: 'Publish again',
  };

  return (
    <>
      <Facts
        facts={{ Topic: copyable(name), 'Still to publish': behind.toLocaleString('en-US') }}
      />
      <Button
        className="mt-3"
        onClick={() => {
          confirm(question, republish.mutateAsync);
        }}
      >
        Publish again
      </Button>
    </>
  );
}
