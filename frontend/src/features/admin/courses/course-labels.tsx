import type { Course } from '@academy/api-types';
import { Badge } from '../../../shared/ui/badge';

export const COURSE_LIST = { label: 'Courses', to: '/admin/courses' };

export const coursePath = (courseId: string) => `${COURSE_LIST.to}/${courseId}`;

export const ACCESS_LABELS: Record<Course['access'], string> = {
  paid: 'Paid',
  free: 'Free',
  invitation: 'By invitation',
};

const STATUSES = {
  draft: { label: 'Draft', tone: 'warning' },
  published: { label: 'Published', tone: 'success' },
  archived: { label: 'Archived', tone: 'neutral' },
} as const;

export function CourseStatus({ status }: Pick<Course, 'status'>) {
  const { label, tone } = STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}
