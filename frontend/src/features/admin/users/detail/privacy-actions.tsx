import type { ManagedUser } from '@academy/api-types';
import { Button } from 'antd';
import { Download, Trash2 } from 'lucide-react';
import { saveJson } from '../../../../shared/lib/save-json';
import { ActionButton } from '../../ui/action-button';
import { Permitted } from '../../ui/permitted';
import { shortId } from '../../ui/short-id';
import { fetchPersonalData } from '../queries';
import { useDeleteUser } from '../use-delete-user';

export function PrivacyActions({ user, onDeleted }: { user: ManagedUser; onDeleted: () => void }) {
  const askToDelete = useDeleteUser(onDeleted);

  return (
    <>
      <Permitted to="users:export">
        <ActionButton
          icon={<Download className="size-4" />}
          action={() => fetchPersonalData(user.id)}
          successMessage="Data downloaded"
          onSuccess={(data) => {
            saveJson(`personal-data-${shortId(user.id)}.json`, data);
          }}
        >
          Download data
        </ActionButton>
      </Permitted>
      <Permitted to="users:erase">
        <Button
          danger
          icon={<Trash2 className="size-4" />}
          onClick={() => {
            askToDelete(user);
          }}
        >
          Delete user
        </Button>
      </Permitted>
    </>
  );
}
