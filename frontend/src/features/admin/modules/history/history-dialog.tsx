import { useQuery } from '@tanstack/react-query';
import { Table } from 'antd';
import { useState } from 'react';
import { Badge } from '../../../../shared/ui/badge';
import { DateTime } from '../../ui/date-time';
import { FullPageDialog } from '../../ui/full-page-dialog';
import { horizontalScroll } from '../../ui/horizontal-scroll';
import { useListParams } from '../../ui/use-list-params';
import { DialogLoader } from '../dialog-loader';
import { versionsQuery } from '../queries';
import { VersionChanges } from './version-changes';

const PAGE_SIZE = 5;

export function HistoryDialog({ moduleId, onClose }: { moduleId: string; onClose: () => void }) {
  const versions = useQuery(versionsQuery(moduleId));
  const { filters, change } = useListParams();

  // The address follows a moment behind a click, so it gives only the first choice.
  const [chosen, setChosen] = useState(Number(filters.version));

  function choose(version: number) {
    setChosen(version);
    change({ version: String(version) });
  }

  return (
    <DialogLoader load={versions} what="the history" title="Version History" onClose={onClose}>
      {(list) => {
        const newest = list[0]?.version ?? 1;
        const number = list.find(({ version }) => version === chosen)?.version ?? newest;
        const position = list.findIndex(({ version }) => version === number);
        return (
          <FullPageDialog title="Version History" onClose={onClose}>
            <Table
              size="small"
              rowKey="version"
              dataSource={list}
              {...horizontalScroll('max-content')}
              pagination={{
                defaultCurrent: Math.ceil((position + 1) / PAGE_SIZE),
                pageSize: PAGE_SIZE,
                hideOnSinglePage: true,
                showSizeChanger: false,
              }}
              onRow={({ version }) => ({
                onClick: () => {
                  choose(version);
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
                  choose(version);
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
                { title: 'Saved', render: (_, { savedAt }) => <DateTime at={savedAt} /> },
                {
                  title: 'By',
                  render: (_, { author, editorName }) =>
                    author === 'admin' ? (editorName ?? 'An admin') : 'The course files',
                },
              ]}
            />
            <VersionChanges
              key={number}
              moduleId={moduleId}
              number={number}
              previous={list.find(({ version }) => version < number)?.version}
              newest={newest}
              onRestored={onClose}
            />
          </FullPageDialog>
        );
      }}
    </DialogLoader>
  );
}
