import type { ApiKey } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert, Table, type TableColumnsType } from 'antd';
import { useMatch } from 'react-router-dom';
import { Badge } from '../../../shared/ui/badge';
import { AddButton } from '../ui/add-button';
import { DateTime } from '../ui/date-time';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { RecordLink } from '../ui/record-link';
import { useDialogRoute } from '../ui/use-dialog-route';
import { useListParams } from '../ui/use-list-params';
import { ApiKeyDialog } from './api-key-dialog';
import { API_KEY_LIST, ApiKeyActions, ScopeList } from './api-key-parts';
import { apiKeysQuery } from './queries';

const COLUMNS: TableColumnsType<ApiKey> = [
  {
    title: 'Name',
    render: (_, { id, name, suspendedAt }) => (
      <div className="flex flex-wrap items-center gap-2">
        <RecordLink to={`${API_KEY_LIST.to}/${id}`} className="font-medium wrap-anywhere">
          {name}
        </RecordLink>
        {suspendedAt && <Badge tone="danger">Suspended</Badge>}
      </div>
    ),
  },
  { title: 'Ends in', render: (_, { hint }) => <span className="font-mono">…{hint}</span> },
  { title: 'May', render: (_, apiKey) => <ScopeList apiKey={apiKey} /> },
  { title: 'Created', render: (_, { createdAt }) => <DateTime at={createdAt} dayOnly /> },
  {
    title: 'Last used',
    render: (_, { lastUsedAt }) => (lastUsedAt ? <DateTime at={lastUsedAt} /> : 'Never'),
  },
  {
    title: 'Actions',
    align: 'right',
    render: (_, apiKey) => <ApiKeyActions apiKey={apiKey} size="small" />,
  },
];

export default function ApiKeyListPage() {
  const keys = useQuery(apiKeysQuery);
  const { pagination } = useListParams();
  const dialog = useDialogRoute(API_KEY_LIST.to);
  const isCreating = useMatch(`${API_KEY_LIST.to}/new`) !== null;
  const emptyText = 'No keys yet. Create one for each system that should reach the academy.';

  return (
    <Page
      title="API keys"
      description="With a key, another system reads events, looks learners up or enrols them."
      actions={
        <AddButton
          onClick={() => {
            dialog.open('new');
          }}
        >
          New key
        </AddButton>
      }
    >
      {keys.data?.some(({ suspendedAt }) => suspendedAt) && (
        <Alert
          type="warning"
          showIcon
          title="A restore suspended these keys, as it could not know which had been revoked since its backup. Confirm each key that should still work, and revoke the others."
        />
      )}
      <QueryResult load={keys} what="the keys">
        {(items) => (
          <Table
            rowKey="id"
            columns={COLUMNS}
            dataSource={items}
            pagination={{ ...pagination(items.length), hideOnSinglePage: true }}
            {...horizontalScroll(760)}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
          />
        )}
      </QueryResult>
      {isCreating && <ApiKeyDialog onClosed={dialog.close} />}
    </Page>
  );
}
