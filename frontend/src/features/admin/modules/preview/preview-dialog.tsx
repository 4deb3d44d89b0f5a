import { useQuery } from '@tanstack/react-query';
import { FullPageDialog } from '../../ui/full-page-dialog';
import { DialogLoader } from '../dialog-loader';
import { toDraft } from '../draft/draft';
import { openedModuleQuery } from '../queries';
import { LearnerPreview } from './learner-preview';

export function PreviewDialog({ moduleId, onClose }: { moduleId: string; onClose: () => void }) {
  const load = useQuery(openedModuleQuery(moduleId));

  return (
    <DialogLoader load={load} what="the module" title="Preview" onClose={onClose}>
      {(module) => (
        <FullPageDialog title="Preview" onClose={onClose}>
          <LearnerPreview moduleId={module.id} draft={toDraft(module)} />
        </FullPageDialog>
      )}
    </DialogLoader>
  );
}
