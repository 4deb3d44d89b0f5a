import type { Course } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Tabs } from 'antd';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { CourseSelect } from '../courses/course-select';
import { courseQuery } from '../courses/queries';
import { useChosenCourse } from '../courses/use-chosen-course';
import { UnknownPage } from '../ui/not-found';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { CASE_STUDIES } from './case-studies';
import { resourceListPath, type Resource, type ResourceKind } from './resource-kind';
import { ResourceList } from './resource-list';
import { TEMPLATES } from './templates';
import { TOOLS } from './tools';

function toTab<Item extends Resource, Values extends object>(kind: ResourceKind<Item, Values>) {
  const { key, extra, title: label } = kind;
  const render = (courseId: string) => (
    <ResourceList key={courseId} kind={kind} courseId={courseId} />
  );
  return { key, extra, label, render };
}

const TABS = [toTab(TOOLS), toTab(CASE_STUDIES), toTab(TEMPLATES)];

export default function ResourcesPage() {
  const { kind } = useParams();
  const { courseId, choose } = useChosenCourse();
  const load = useQuery(courseQuery(courseId));
  if (kind !== undefined && !TABS.some(({ key }) => key === kind)) return <UnknownPage />;

  return (
    <Page
      title="Resources"
      actions={<CourseSelect permission="resources:read" value={courseId} onChange={choose} />}
    >
      <QueryResult load={load} what="the resources">
        {(course) => <ResourceTabs course={course} />}
      </QueryResult>
    </Page>
  );
}

function ResourceTabs({ course }: { course: Course }) {
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const { kind } = useParams();
  const search = query.has('course') ? `?course=${course.id}` : '';

  const tabs = TABS.filter(({ extra }) => !extra || course.extras[extra]);
  const findTab = (name?: string | null) => tabs.find(({ key }) => key === name);
  if (!findTab(kind)) {
    // Bookmarks from earlier releases have the kind in the query.
    const { key } = findTab(query.get('kind')) ?? tabs[0] ?? TEMPLATES;
    return <Navigate to={resourceListPath(key) + search} replace />;
  }

  return (
    <Tabs
      destroyOnHidden
      items={tabs.map(({ key, label, render }) => ({ key, label, children: render(course.id) }))}
      activeKey={kind}
      onChange={(key) => void navigate(resourceListPath(key) + search)}
    />
  );
}
