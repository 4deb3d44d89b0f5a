import { useQuery } from '@tanstack/react-query';
import { Button, Input } from 'antd';
import { Download } from 'lucide-react';
import { CourseSelect } from '../courses/course-select';
import { useChosenCourse } from '../courses/use-chosen-course';
import { useFilterInput } from '../ui/filter-fields';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { LearnerTable } from './learner-table';
import { learnersCsvUrl, learnersQuery } from './queries';

export default function LearnerListPage() {
  const { courseId, choose } = useChosenCourse();
  const { filters, change, paging, pagination } = useListParams();
  const { search } = filters;
  const searchInput = useFilterInput(search);
  const learners = useQuery(learnersQuery(courseId, { search, ...paging }));

  return (
    <Page
      title="Learners"
      description="Everyone who is enrolled in the course, or has begun it if it is free."
      actions={
        <Button
          href={learnersCsvUrl(courseId, { search })}
          download
          icon={<Download className="size-4" />}
        >
          Export CSV
        </Button>
      }
    >
      <div role="search" className="flex flex-wrap gap-3">
        <CourseSelect permission="learners:list" value={courseId} onChange={choose} />
        <div className="w-full md:w-96">
          <Input.Search
            aria-label="Search learners"
            placeholder="Name or e-mail address"
            allowClear
            maxLength={254}
            {...searchInput}
            onSearch={(text) => {
              change({ search: text.trim() });
            }}
          />
        </div>
      </div>
      <QueryResult load={learners} what="the learners">
        {({ items, total }) => (
          <LearnerTable
            courseId={courseId}
            learners={items}
            loading={learners.isPlaceholderData}
            pagination={pagination(total)}
            emptyText={
              search ? 'No learner of this course matches.' : 'This course has no learners yet.'
            }
          />
        )}
      </QueryResult>
    </Page>
  );
}
