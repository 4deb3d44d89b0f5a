import type { EditableTexts } from '@academy/contracts';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { api } from '../../../shared/api/client';
import { adminPath } from '../api/use-admin-mutation';
import { SettingsForm } from './settings-form';

interface Props {
  id: keyof EditableTexts;
  title: string;
  about: ReactNode;
  children: ReactNode;
}

/** The form has no `sample` field, so whatever is saved is no sample any more. */
export function TextForm(props: Props) {
  const { id } = props;

  return (
    <SettingsForm
      {...props}
      read={async () => (await api.get<EditableTexts>(adminPath('site/texts')))[id]}
      save={(text) => api.put<EditableTexts[typeof id]>(adminPath(`site/${id}`), text)}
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
