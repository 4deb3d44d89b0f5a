import type { Upload } from '@academy/api-types';
import { Button, Progress } from 'antd';
import { UploadIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { UploadPurpose } from './queries';
import { uploadLimits, useUpload } from './use-upload';

interface Props {
  purpose: UploadPurpose;
  onUploaded: (upload: Upload) => void;
  /** What stands before the button. */
  children: ReactNode;
}

/** An upload button with its limits, its progress and whatever went wrong. */
export function Uploader({ purpose, onUploaded, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const { percent, problem, start, cancel } = useUpload(purpose, onUploaded);
  const { accept, formats, megabytes } = uploadLimits(purpose);

  return (
    <div>
      <div className="flex items-center gap-2">
        {/* The upload would replace a link that was typed meanwhile. */}
        <fieldset
          disabled={percent !== null}
          className="flex min-w-0 grow items-center gap-2 disabled:opacity-60"
        >
          {children}
        </fieldset>
        {percent === null ? (
          <Button
            aria-label={`Upload ${purpose}`}
            icon={<UploadIcon size={16} />}
            onClick={() => picker.current?.click()}
          >
            Upload
          </Button>
        ) : (
          <Button onClick={cancel}>Cancel upload</Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        accept={accept}
        style={{ display: 'none' }}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again would not count as a change.
          target.value = '';
          if (file) start(file);
        }}
      />
      {percent !== null && <Progress percent={percent} size="small" aria-label="Uploading" />}
      {problem && (
        <div role="alert" className="mt-1 text-danger">
          {problem}
        </div>
      )}
      <div className="mt-1 text-xs text-muted">
        {formats}, up to {megabytes} MB.
      </div>
    </div>
  );
}
