import type { ApiKey } from '@academy/contracts';
import { Alert, Button, Table, type TableColumnsType } from 'antd';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../../shared/api/client';
import { Badge } from '../../../shared/ui/badge';
import { adminPath, useRead, useWrite } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { sideways } from '../ui/horizontal-scroll';
import { useConfirm } from '../ui/use-confirm';
import { When } from '../ui/date-time';
import { ApiKeyDialog, SCOPE_WORDS } from './api-key-dialog';

const COLUMNS: TableColumnsType<ApiKey> = [
  {
    title: 'Name',
    render: (_, { name, suspendedAt }) => (
      <div className="flex flex-wrap items-center gap-2">
        <span className="font-medium wrap-anywhere">{name}</span>
        {suspendedAt && <Badge tone="danger">Suspended</Badge>}
      </div>
    ),
  },
  { title: 'Ends in', render: (_, { hint }) => <span className="font-mono">…{hint}</span> },
  {
    title: 'May',
    render: (_, { scopes }) => scopes.map((each) => <div key={each}>{SCOPE_WORDS[each]}</div>),
  },
  { title: 'Created', render: (_, { createdAt }) => <When at={createdAt} dayOnly /> },
  {
    title: 'Last used',
    render: (_, { lastUsedAt }) => (lastUsedAt ? <When at={lastUsedAt} /> : 'Never'),
  },
  {
    title: 'Actions',
    align: 'right',
    render: (_, key) =>
      key.revokedAt ? (
        <Badge>Revoked</Badge>
      ) : (
        <div className="flex justify-end gap-2">
          {key.suspendedAt && <Confirm {...key} />}
          <Revoke {...key} />
        </div>
      ),
  },
];

export function ApiKeys() {
  const keys = useRead<ApiKey[]>('api-keys');
  const [isCreating, setCreating] = useState(false);
  const emptyText = 'No keys yet. Create one for each system that should reach the academy.';

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className="text-lg">API keys</h2>
          <p className="text-muted">
            With a key, another system reads events, looks learners up or enrols them.
          </p>
        </div>
        <Button
          type="primary"
          icon={<Plus className="size-4" />}
          onClick={() => {
            setCreating(true);
          }}
        >
          New key
        </Button>
      </div>
      {keys.data?.some(({ suspendedAt }) => suspendedAt) && (
        <Alert
          type="warning"
          showIcon
          title="A restore suspended these keys, as it could not know which had been revoked since its backup. Confirm each key that should still work, and revoke the others."
        />
      )}
      <Read load={keys} what="the keys">
        {(items) => (
          <Table
            rowKey="id"
            columns={COLUMNS}
            dataSource={items}
            pagination={{ pageSize: 25, hideOnSinglePage: true, showSizeChanger: false }}
            {...sideways(760)}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
          />
        )}
      </Read>
      {isCreating && (
        <ApiKeyDialog
          onClosed={() => {
            setCreating(false);
          }}
        />
      )}
    </>
  );
}

function Confirm({ id, name }: ApiKey) {
  const confirm = useWrite(() => api.post(adminPath(`api-keys/${id}/confirm`)), {
    done: 'Key confirmed',
  });

  return (
    <Button
      size="small"
      aria-label={`Confirm ${name}`}
      loading={confirm.isPending}
      onClick={() => {
        confirm.mutate();
      }}
    >
      Confirm
    </Button>
  );
}

function Revoke({ id, name }: ApiKey) {
  const confirm = useConfirm();
  const revoke = useWrite(() => api.delete(adminPath(`api-keys/${id}`)), { done: 'Key revoked' });
  const question = {
    title: `Revoke ${name}?`,
    content: 'Whatever uses it is refused from now on. This cannot be undone.',
    okText: 'Revoke',
  };

  return (
    <Button
      size="small"
      danger
      aria-label={`Revoke ${name}`}
      onClick={() => {
        confirm(question, revoke.mutateAsync);
      }}
    >
      Revoke
    </Button>
  );
}
