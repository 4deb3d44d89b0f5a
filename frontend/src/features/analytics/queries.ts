import { useQueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import { hasStatus } from '../../shared/api/errors';
import { refreshOutcomes } from '../../shared/outcomes/queries';
import { showToast } from '../../shared/ui/toasts';

export interface RecordKind {
  path: string;
  noun: string;
  toasts: Record<'added' | 'changed' | 'deleted', string>;
}

export function useRecords({ path, toasts }: RecordKind) {
  const client = useQueryClient();

  async function write(request: Promise<unknown>, title: string) {
    try {
      await request;
    } catch (error) {
      // An answer that was lost may have been a yes.
      void refreshOutcomes(client);
      throw error;
    }
    await refreshOutcomes(client);
    showToast({ title });
  }

  return {
    /** Adds a record if there is no `id`. */
    save: (id: string | undefined, body: object) =>
      id
        ? write(api.put(`${path}/${id}`, body), toasts.changed)
        : write(api.post(path, body), toasts.added),

    remove: (id: string) => write(api.delete(`${path}/${id}`).catch(unlessGone), toasts.deleted),
  };
}

function unlessGone(error: unknown) {
  if (!hasStatus(error, 404)) throw error;
}
