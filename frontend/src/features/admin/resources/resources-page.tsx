import { Tabs } from 'antd';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { UnknownPage } from '../ui/not-found';
import { Page } from '../ui/page';
import { CASE_STUDIES } from './case-studies';
import { resourceListPath, type Resource, type ResourceKind } from './resource-kind';
import { ResourceList } from './resource-list';
import { TEMPLATES } from './templates';
import { TOOLS } from './tools';

function toTab<Item extends Resource, Values extends object>(kind: ResourceKind<Item, Values>) {
  return { key: kind.collection.name, label: kind.title, children: <ResourceList kind={kind} /> };
}

const TABS = [toTab(TOOLS), toTab(CASE_STUDIES), toTab(TEMPLATES)];

const findTab = (name?: string | null) => TABS.find(({ key }) => key === name);

export default function ResourcesPage() {
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const { kind } = useParams();

  if (kind === undefined) {
    // Bookmarks from earlier releases have the kind in the query.
    const name = findTab(query.get('kind'))?.key ?? TOOLS.collection.name;
    return <Navigate to={resourceListPath(name)} replace />;
  }
  if (!findTab(kind)) return <UnknownPage />;

  return (
    <Page title="Resources">
      <Tabs
        destroyOnHidden
        items={TABS}
        activeKey={kind}
        onChange={(name) => void navigate(resourceListPath(name))}
      />
    </Page>
  );
}
