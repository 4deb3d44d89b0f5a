import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { fetchSiteText, updateSiteText, type SiteTextChange, type SiteTextId } from './queries';
import { SettingsForm } from './settings-form';

interface Props {
  id: SiteTextId;
  title: string;
  about: ReactNode;
  children: ReactNode;
}

/** The form has no `sample` field, so whatever is saved is no sample any more. */
export function SiteTextForm(props: Props) {
  const { id } = props;

  return (
    <SettingsForm
      {...props}
      read={() => fetchSiteText(id)}
      save={(text: SiteTextChange) => updateSiteText(id, text)}
      notice={({ sample }) =>
        sample && (
          <div className="mb-5">
            <Alert
              type="info"
              showIcon
              title="This is the shipped sample. Saving makes it yours."
            />
          </div>
        )
      }
    />
  );
}
