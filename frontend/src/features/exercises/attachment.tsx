import type { ExerciseWork } from '@academy/api-types';
import { ATTACHMENT_EXTENSIONS, MAX_ATTACHMENT_MEGABYTES } from '@academy/contracts/answers';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Paperclip } from 'lucide-react';
import { useRef } from 'react';
import { apiUrl } from '../../shared/api/api-url';
import { explain, FieldsError, toFieldErrors } from '../../shared/api/errors';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { attachFile, removeAttachment } from './queries';

export const useAttachment = (work: ExerciseWork) => {
  const client = useQueryClient();
  return useMutation({
    /** Null removes it. */
    async mutationFn(file: File | null) {
      if (file && file.size > MAX_ATTACHMENT_MEGABYTES * 1024 * 1024) {
        throw new FieldsError({ body: `Must be at most ${MAX_ATTACHMENT_MEGABYTES} MB` });
      }
      await (file ? attachFile(client, work, file) : removeAttachment(client, work));
    },
  });
};

function explainFailure(error: Error): string {
  const [problem] = Object.values(toFieldErrors(error));
  return problem ? `The file was not attached. ${problem}.` : explain(error);
}

interface Props {
  work: ExerciseWork;
  change: ReturnType<typeof useAttachment>;
}

export function Attachment({ work: { attachment }, change }: Props) {
  const picker = useRef<HTMLInputElement>(null);

  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-x-3 text-sm">
        {attachment && (
          <a
            href={apiUrl.get('/api/work-files/{id}', { path: { id: attachment.id } })}
            className="min-w-0 wrap-anywhere text-link"
          >
            {attachment.name}
          </a>
        )}
        <Button
          variant="ghost"
          size="small"
          className={attachment ? undefined : '-ml-3'}
          busy={change.isPending}
          onClick={() => {
            if (attachment) change.mutate(null);
            else picker.current?.click();
          }}
        >
          {attachment ? (
            'Remove the file'
          ) : (
            <>
              <Paperclip /> Attach a file
            </>
          )}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="File to attach"
        accept={ATTACHMENT_EXTENSIONS.map((extension) => `.${extension}`).join(',')}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) change.mutate(file);
          target.value = '';
        }}
      />
      {change.error && <Notice tone="danger">{explainFailure(change.error)}</Notice>}
    </div>
  );
}
