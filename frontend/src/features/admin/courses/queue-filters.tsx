import { Segmented } from 'antd';
import type { ComponentProps } from 'react';
import { toOptions } from '../ui/options';
import { CourseSelect } from './course-select';

interface Props {
  statusLabels: Record<string, string>;
  status: string;
  /** The courses on offer are those in which the viewer has this. */
  permission: ComponentProps<typeof CourseSelect>['permission'];
  courseId: string | undefined;
  onChange: (filters: { status: string } | { course: string | undefined }) => void;
}

/** Narrows a list of what waits for a course's staff to one status, and perhaps one course. */
export function QueueFilters({ statusLabels, status, permission, courseId, onChange }: Props) {
  return (
    <div role="search" className="flex flex-wrap items-center gap-3">
      <Segmented
        aria-label="Status"
        options={toOptions(statusLabels)}
        value={status}
        onChange={(chosen) => {
          onChange({ status: chosen });
        }}
      />
      <CourseSelect
        permission={permission}
        value={courseId}
        onChange={(course) => {
          onChange({ course });
        }}
        onClear={() => {
          onChange({ course: undefined });
        }}
      />
    </div>
  );
}
