import { Select } from 'antd';
import type { AdminPermission } from '../../../shared/account/use-can';
import { usePermittedCourses } from './use-permitted-courses';

interface CourseSelectProps {
  value: string | undefined;
  onChange: (courseId: string) => void;
  /** Makes it a filter, which stands for all courses while it is empty. */
  onClear?: () => void;
  /** Offers only the courses in which the user has it. */
  permission?: AdminPermission;
}

/** It is not shown to someone who has only one course to choose from. */
export function CourseSelect({
  value,
  onChange,
  onClear,
  permission = 'courses:read',
}: CourseSelectProps) {
  const courses = usePermittedCourses(permission).data ?? [];
  if (courses.length < 2) return null;

  return (
    <Select
      aria-label="Course"
      className="w-64 max-w-full"
      placeholder="All courses"
      showSearch={{ optionFilterProp: 'label' }}
      allowClear={onClear !== undefined}
      options={courses.map(({ id, title }) => ({ value: id, label: title }))}
      value={value}
      onSelect={onChange}
      onClear={onClear}
    />
  );
}
