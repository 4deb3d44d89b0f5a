import type { ManagedUser, PersonalData } from '@academy/contracts';
import { Button } from 'antd';
import { Download, Trash2 } from 'lucide-react';
import { api } from '../../../../shared/api/client';
import { saveJson } from '../../../../shared/lib/save-json';
import { adminPath, useWrite } from '../../api/use-admin-mutation';
import { useErase } from '../use-delete-user';

export function PrivacyActions({ user, onErased }: { user: ManagedUser; onErased: () => void }) {
  const erase = useErase(onErased);
  const download = useWrite(() => api.get<PersonalData>(adminPath(`users/${user.id}/data`)), {
    done: 'Data downloaded',
    onSuccess(data) {
      saveJson(`personal-data-${user.id.slice(0, 8)}.json`, data);
    },
  });

  return (
    <div className="flex flex-wrap gap-2">
      <Button
        icon={<Download className="size-4" />}
        loading={download.isPending}
        onClick={() => {
          download.mutate();
        }}
      >
        Download data
      </Button>
      <Button
        danger
        icon={<Trash2 className="size-4" />}
        onClick={() => {
          erase(user);
        }}
      >
        Delete user
      </Button>
    </div>
  );
}
