import type { EditableResources, Versioned } from '@academy/contracts';
import { api } from '../../../shared/api/client';
import { EditDialog } from '../editing/edit-dialog';
import { adminPath } from '../api/use-admin-mutation';
import type { Kind, Listed } from './resource-kind';

interface Props<Item extends Listed> {
  kind: Kind<Item>;
  item?: Versioned<Item>;
  onClosed: () => void;
}

export function ResourceDialog<Item extends Listed>({ kind, item, onClosed }: Props<Item>) {
  const { path, noun, defaults, itemsIn, Fields } = kind;

  return (
    <EditDialog
      {...{ path, noun, item, defaults, onClosed }}
      width={720}
      readAll={() => api.get<EditableResources>(adminPath('resources')).then(itemsIn)}
    >
      <Fields item={item} />
    </EditDialog>
  );
}
