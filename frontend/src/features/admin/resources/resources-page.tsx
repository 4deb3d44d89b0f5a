import type { EditableResources } from '@academy/contracts';
import { Segmented } from 'antd';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { useListing } from '../ui/use-list-params';
import { CASE_STUDIES } from './case-studies';
import { ResourceList } from './resource-list';
import { TEMPLATES } from './templates';
import { TOOLS } from './tools';

const KINDS = [TOOLS, CASE_STUDIES, TEMPLATES].map(({ path, title }) => ({
  value: path,
  label: title,
}));

export default function ResourcesTab() {
  const resources = useRead<EditableResources>('resources');
  const { filters, change } = useListing();
  const shown = KINDS.find(({ value }) => value === filters.kind)?.value ?? TOOLS.path;

  return (
    <div className="grid grid-cols-1 gap-4">
      <div>
        <Segmented
          aria-label="Kind of resource"
          options={KINDS}
          value={shown}
          onChange={(kind) => {
            change({ kind });
          }}
        />
      </div>
      <Read load={resources} what="the resources">
        {({ tools, caseStudies, templates }) => (
          <>
            {shown === TOOLS.path && <ResourceList kind={TOOLS} items={tools} />}
            {shown === CASE_STUDIES.path && (
              <ResourceList kind={CASE_STUDIES} items={caseStudies} />
            )}
            {shown === TEMPLATES.path && <ResourceList kind={TEMPLATES} items={templates} />}
          </>
        )}
      </Read>
    </div>
  );
}
