import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from 'react-router-dom';
import { Badge } from '../../../shared/ui/badge';
import { DateTime } from '../ui/date-time';
import { DescriptionList } from '../ui/description-list';
import { Page } from '../ui/page';
import { RecordLoader } from '../ui/record-loader';
import { Actions, Section } from '../ui/section';
import { API_KEY_LIST, ApiKeyActions, ScopeList } from './api-key-parts';
import { apiKeysQuery } from './queries';

export default function ApiKeyPage() {
  const { id } = useParams();
  const load = useQuery({
    ...apiKeysQuery,
    select: (keys) => keys.find((key) => key.id === id) ?? null,
  });

  return (
    <RecordLoader load={load} noun="API key" parent={API_KEY_LIST}>
      {(apiKey) => (
        <Page
          title={apiKey.name}
          parent={API_KEY_LIST}
          badges={apiKey.suspendedAt && <Badge tone="danger">Suspended</Badge>}
          actions={<ApiKeyActions apiKey={apiKey} />}
        >
          <Section title="Details">
            <DescriptionList
              items={{
                'Ends in': <span className="font-mono">…{apiKey.hint}</span>,
                May: <ScopeList apiKey={apiKey} />,
                Created: <DateTime at={apiKey.createdAt} />,
                'Last used': apiKey.lastUsedAt ? <DateTime at={apiKey.lastUsedAt} /> : 'Never',
                Revoked: apiKey.revokedAt && <DateTime at={apiKey.revokedAt} />,
              }}
            />
            <Actions>
              <Link to={`/admin/audit?actorId=${apiKey.id}`}>What this key changed</Link>
            </Actions>
          </Section>
        </Page>
      )}
    </RecordLoader>
  );
}
