import type { ListedVersion, Module } from '@academy/contracts';
import { Button, Segmented, Table } from 'antd';
import { useState } from 'react';
import { api } from '../../../../shared/api/client';
import { together } from '../../../../shared/api/together';
import { Badge } from '../../../../shared/ui/badge';
import { adminPath, useRead, useWrite } from '../../api/use-admin-mutation';
import { Read } from '../../ui/query-result';
import { sideways } from '../../ui/horizontal-scroll';
import { useConfirm } from '../../ui/use-confirm';
import { When } from '../../ui/date-time';
import { draftOf } from '../draft/draft';
import { WideDialog } from '../../ui/full-page-dialog';
import { Differences } from './differences';

export function HistoryDialog({ moduleId, onClose }: { moduleId: string; onClose: () => void }) {
  const path = `modules/${encodeURIComponent(moduleId)}/versions`;
  const versions = useRead<ListedVersion[]>(path, { limit: 1000 });
  const [chosen, setChosen] = useState<number>();

  return (
    <WideDialog title="Version History" onClose={onClose}>
      <Read load={versions} what="the history">
        {(list) => {
          const newest = list[0]?.version ?? 1;
          const number = chosen ?? newest;
          return (
            <>
              <Table
                size="small"
                rowKey="version"
                dataSource={list}
                {...sideways('max-content')}
                pagination={{ pageSize: 5, hideOnSinglePage: true, showSizeChanger: false }}
                onRow={({ version }) => ({
                  onClick: () => {
                    setChosen(version);
                  },
                })}
                rowSelection={{
                  type: 'radio',
                  columnTitle: <span className="sr-only">Shown</span>,
                  selectedRowKeys: [number],
                  getCheckboxProps: ({ version }) => ({
                    name: 'version',
                    'aria-label': `Version ${version}`,
                  }),
                  onSelect: ({ version }) => {
                    setChosen(version);
                  },
                }}
                columns={[
                  {
                    title: 'Version',
                    render: (_, { version, status }) => (
                      <>
                        {version} {version === newest && <Badge>Current</Badge>}{' '}
                        {status === 'draft' && <Badge>Draft</Badge>}
                      </>
                    ),
                  },
                  { title: 'Saved', render: (_, { savedAt }) => <When at={savedAt} /> },
                  {
                    title: 'By',
                    render: (_, { author, editorName }) =>
                      author === 'admin' ? (editorName ?? 'An admin') : 'The course files',
                  },
                ]}
              />
              <Version
                key={number}
                previous={list.find(({ version }) => version < number)?.version}
                {...{ path, number, newest }}
                onRestored={onClose}
              />
            </>
          );
        }}
      </Read>
    </WideDialog>
  );
}

interface VersionProps {
  path: string;
  number: number;
  /** Not always one less: a deletion takes a number too. */
  previous?: number;
  newest: number;
  onRestored: () => void;
}

function Version({ path, number, previous, newest, onRestored }: VersionProps) {
  const confirm = useConfirm();
  const views = [
    ...(number < newest ? [{ value: newest, label: 'If restored' }] : []),
    ...(previous ? [{ value: previous, label: 'What it changed' }] : []),
  ];
  const [against, setAgainst] = useState(views[0]?.value ?? number);
  const pair = together(
    useRead<Module>(`${path}/${against}`),
    useRead<Module>(`${path}/${number}`),
    (other, own) => {
      const { status, moduleNumber, preview } = against > number ? other : own;
      return { before: draftOf(other), after: draftOf({ ...own, status, moduleNumber, preview }) };
    },
  );
  const restore = useWrite(
    () => api.post(adminPath(`${path}/${number}/restore`), { version: newest }),
    {
      done: `Version ${number} restored successfully`,
      onSuccess: onRestored,
    },
  );

  const askToRestore = () => {
    confirm(
      {
        title: `Restore version ${number}?`,
        content:
          'It is saved as a new version. The module keeps its status, its place in the course and whether it is free.',
        okText: 'Restore',
        danger: false,
      },
      () => restore.mutateAsync(),
    );
  };

  if (views.length === 0)
    return <div className="mt-4 text-muted">Each save adds a version here.</div>;
  return (
    <section aria-label={`Changes of version ${number}`} className="mt-4 grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Segmented aria-label="Comparison" options={views} value={against} onChange={setAgainst} />
        {number < newest && (
          <Button
            type="primary"
            loading={restore.isPending}
            onClick={() => {
              askToRestore();
            }}
          >
            Restore version {number}
          </Button>
        )}
      </div>
      <Read load={pair} what="this version">
        {(drafts) => <Differences {...drafts} />}
      </Read>
    </section>
  );
}
