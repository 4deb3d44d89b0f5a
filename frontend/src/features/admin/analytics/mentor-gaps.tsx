import type { Gap } from '@academy/api-types';
import { ALL_COURSES } from '@academy/contracts/course-id';
import { useQuery } from '@tanstack/react-query';
import { Button, Popconfirm, Table } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '../../../shared/ui/panel';
import { useAdminMutation } from '../api/use-admin-mutation';
import { useCourseTitles } from '../courses/use-course-titles';
import { SavedAnswerDialog } from '../questions/saved-answer-dialog';
import { DateTime } from '../ui/date-time';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { dismissGap, gapsQuery } from './queries';

export function MentorGaps({ courseId }: { courseId: string }) {
  const { hasSeveral, findTitle } = useCourseTitles();
  const isOfAll = courseId === ALL_COURSES;
  const { paging, pagination } = useListParams();
  const gaps = useQuery(gapsQuery(courseId, paging));
  const [answering, setAnswering] = useState<Pick<Gap, 'id' | 'question' | 'courseId'>>();
  const dismiss = useAdminMutation(dismissGap, {
    successMessage: 'Gap dismissed',
  });

  return (
    <Panel title="Gaps in the course">
      <p className="mb-4 text-muted">
        What the mentor could not answer, or answered badly, at any time. To close a gap, open{' '}
        <Link to={hasSeveral && !isOfAll ? `/admin/modules?course=${courseId}` : '/admin/modules'}>
          Modules
        </Link>{' '}
        and write a lesson on it, or add the learners’ words to the keywords of the section that
        teaches it. Then dismiss it. Or press Answer, and write what the mentor should say.
      </p>
      <QueryResult load={gaps} what="the gaps">
        {({ items, total }) => (
          <Table<Gap>
            rowKey="id"
            size="small"
            dataSource={items}
            pagination={{ ...pagination(total), hideOnSinglePage: items.length === total }}
            {...horizontalScroll(680)}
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
              {
                title: 'Course',
                hidden: !(hasSeveral && isOfAll),
                render: (_, gap) => findTitle(gap.courseId),
              },
              { title: 'No answer', dataIndex: 'unanswered', align: 'right' },
              { title: 'Unhelpful', dataIndex: 'unhelpful', align: 'right' },
              { title: 'Learners', dataIndex: 'learners', align: 'right' },
              {
                title: 'Last asked',
                render: (_, gap) => <DateTime at={gap.lastAskedAt} dayOnly />,
              },
              {
                title: 'Actions',
                render: (_, { id, question, courseId }) => (
                  <div className="flex gap-2">
                    <Button
                      size="small"
                      aria-label={`Answer: ${question}`}
                      onClick={() => {
                        setAnswering({ id, question, courseId });
                      }}
                    >
                      Answer
                    </Button>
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
                  </div>
                ),
              },
            ]}
          />
        )}
      </QueryResult>
      {answering && (
        <SavedAnswerDialog
          courseId={answering.courseId}
          draft={{ question: answering.question, answer: '', gapId: answering.id }}
          onClosed={() => {
            setAnswering(undefined);
          }}
        />
      )}
    </Panel>
  );
}
