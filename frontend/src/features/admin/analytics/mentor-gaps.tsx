import type { Gap } from '@academy/contracts';
import { Button, Popconfirm, Table } from 'antd';
import { Link } from 'react-router-dom';
import { api } from '../../../shared/api/client';
import { Panel } from '../../../shared/ui/panel';
import { adminPath, useList, useWrite } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { sideways } from '../ui/horizontal-scroll';
import { useListing } from '../ui/use-list-params';
import { When } from '../ui/date-time';

export function MentorGaps() {
  const { paging, pagination } = useListing();
  const gaps = useList<Gap>('mentor/gaps', paging);
  const dismiss = useWrite((id: string) => api.delete(adminPath(`mentor/gaps/${id}`)), {
    done: 'Gap dismissed',
  });

  return (
    <Panel title="Gaps in the course">
      <p className="mb-4 text-muted">
        What the mentor could not answer, or answered badly, at any time. To close a gap, open{' '}
        <Link to="/admin/modules">Modules</Link> and write a lesson on it, or add the learners’
        words to the keywords of the section that teaches it. Then dismiss it.
      </p>
      <Read load={gaps} what="the gaps">
        {({ items, total }) => (
          <Table<Gap>
            rowKey="id"
            size="small"
            dataSource={items}
            pagination={{ ...pagination(total), hideOnSinglePage: items.length === total }}
            {...sideways(680)}
            locale={{
              emptyText: 'No gaps. A question that the course does not cover will show here.',
            }}
            columns={[
              {
                title: 'Question',
                dataIndex: 'question',
                className: 'wrap-anywhere',
                width: '40%',
              },
              { title: 'No answer', dataIndex: 'unanswered', align: 'right' },
              { title: 'Unhelpful', dataIndex: 'unhelpful', align: 'right' },
              { title: 'Learners', dataIndex: 'learners', align: 'right' },
              { title: 'Last asked', render: (_, gap) => <When at={gap.lastAskedAt} dayOnly /> },
              {
                title: 'Actions',
                render: (_, { id, question }) => (
                  <Popconfirm
                    title="Dismiss this gap?"
                    description="It comes back if it is asked again."
                    okText="Dismiss"
                    onConfirm={() => {
                      dismiss.mutate(id);
                    }}
                  >
                    <Button size="small" aria-label={`Dismiss: ${question}`}>
                      Dismiss
                    </Button>
                  </Popconfirm>
                ),
              },
            ]}
          />
        )}
      </Read>
    </Panel>
  );
}
