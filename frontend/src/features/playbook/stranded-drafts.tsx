import { toPlainText } from '@academy/contracts/answers';
import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { useUser } from '../../shared/account/user';
import { hasStatus } from '../../shared/api/errors';
import { NO_DRAFT } from '../../shared/exercises/draft';
import { type DraftKey, getDraftStore, listDrafts } from '../../shared/exercises/draft-store';
import { workQuery } from '../../shared/exercises/queries';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';

/** Answers that were typed on this device, and whose exercise closed before they could be saved. */
export function StrandedDrafts() {
  return listDrafts(useUser().id).map((key) => (
    <StrandedDraft key={`${key.moduleId} ${key.sectionId}`} {...key} />
  ));
}

function StrandedDraft(key: DraftKey) {
  const store = getDraftStore(key);
  const edits = Object.entries(useSyncExternalStore(store.subscribe, store.get).edits);
  const { error } = useQuery({ ...workQuery(key), refetchOnMount: 'always' });
  if (edits.length === 0 || !hasStatus(error, 403, 404)) return null;

  return (
    <div className="print:hidden">
      <Notice tone="warning">
        <p>
          These answers could not be saved, because their exercise is no longer open to you. Copy
          what you need.
        </p>
        {edits.map(([id, { value }]) => (
          <p key={id} dir="auto" className="my-2 whitespace-pre-wrap text-ink">
            {toPlainText(value)}
          </p>
        ))}
        <Button
          variant="secondary"
          size="small"
          onClick={() => {
            store.update(() => NO_DRAFT);
          }}
        >
          Discard them
        </Button>
      </Notice>
    </div>
  );
}
