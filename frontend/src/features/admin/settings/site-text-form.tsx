import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { nameInCourse } from '../editing/form-drafts';
import {
  fetchSalesText,
  fetchSiteText,
  updateSalesText,
  updateSiteText,
  type SalesTextChange,
  type SalesTextId,
  type SiteTextChange,
  type SiteTextId,
} from './queries';
import { SettingsForm } from './settings-form';

interface Props<Id> {
  id: Id;
  title: string;
  about: ReactNode;
  children: ReactNode;
}

/** The form has no `sample` field, so whatever is saved is no sample any more. */
export function SiteTextForm(props: Props<SiteTextId>) {
  const { id } = props;

  return (
    <SettingsForm
      {...props}
      read={() => fetchSiteText(id)}
      save={(text: SiteTextChange) => updateSiteText(id, text)}
      notice={describeOrigin}
    />
  );
}

export function SalesTextForm({
  id,
  courseId,
  ...props
}: Props<SalesTextId> & { courseId: string }) {
  return (
    <SettingsForm
      {...props}
      key={courseId}
      id={nameInCourse(id, courseId)}
      read={() => fetchSalesText(id, courseId)}
      save={(text: SalesTextChange) => updateSalesText(id, courseId, text)}
      notice={describeOrigin}
    />
  );
}

function describeOrigin({ sample, version }: { sample: boolean; version: number }) {
  if (!sample && version > 0) return null;
  const title = sample
    ? 'This is the shipped sample. Saving makes it yours.'
    : 'This standard text is shown until you save one of your own.';

  return (
    <div className="mb-5">
      <Alert type="info" showIcon title={title} />
    </div>
  );
}
