import type { Course } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Grid, Tabs } from 'antd';
import { useNavigate, useParams } from 'react-router-dom';
import { useCan } from '../../../shared/account/use-can';
import { useUser } from '../../../shared/account/user';
import { UnknownPage } from '../ui/not-found';
import { Page } from '../ui/page';
import { RecordLoader } from '../ui/record-loader';
import { CourseActions } from './course-actions';
import { COURSE_LIST, coursePath, CourseStatus } from './course-labels';
import { COURSE_PARTS } from './course-parts';
import { courseQuery } from './queries';

export default function CoursePage() {
  const { id = '' } = useParams();

  return (
    <RecordLoader
      load={useQuery(courseQuery(id))}
      noun="Course"
      parent={COURSE_LIST}
      recordKey={id}
    >
      {(course) => <CourseTabs course={course} />}
    </RecordLoader>
  );
}

function CourseTabs({ course }: { course: Course }) {
  const navigate = useNavigate();
  const user = useUser();
  const mayManage = useCan('courses:manage');
  const isWide = Grid.useBreakpoint().md;
  const parts = COURSE_PARTS.filter(({ isShown }) => isShown?.(course, user) ?? true);
  const { part = parts[0]?.key } = useParams();
  if (!parts.some(({ key }) => key === part)) return <UnknownPage />;

  return (
    <Page
      title={course.title}
      parent={COURSE_LIST}
      badges={<CourseStatus status={course.status} />}
      actions={mayManage && <CourseActions course={course} />}
    >
      <Tabs
        destroyOnHidden
        tabPlacement={isWide ? 'start' : 'top'}
        size="small"
        activeKey={part}
        onChange={(key) => void navigate(`${coursePath(course.id)}/${key}`)}
        items={parts.map(({ key, label, Component }) => ({
          key,
          label,
          children: <Component course={course} />,
        }))}
      />
    </Page>
  );
}
