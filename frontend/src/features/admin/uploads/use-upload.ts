import type { Upload, UPLOAD_MEGABYTES, UploadPurpose } from '@academy/contracts';
import { App } from 'antd';
import { use, useEffect, useRef, useState } from 'react';
import { ApiError, ConnectionError, explain, fieldErrorsOf } from '../../../shared/api/errors';
import { newIdempotencyKey } from '../../../shared/api/idempotency';
import { adminPath } from '../api/use-admin-mutation';
import { useLeaveWarning } from '../forms/use-leave-warning';
import { UploadsContext } from './use-pending-uploads';

const MEGABYTES: typeof UPLOAD_MEGABYTES = {
  logo: 2,
  artwork: 5,
  captions: 1,
  video: 20,
  template: 20,
};

const PICTURE = { accept: '.png,.jpg,.jpeg,.webp', formats: 'PNG, JPEG or WebP' };
const KINDS: Record<UploadPurpose, { accept: string; formats: string }> = {
  logo: PICTURE,
  artwork: PICTURE,
  captions: { accept: '.vtt', formats: 'WebVTT' },
  video: { accept: '.mp4,.m4v,.webm', formats: 'MP4 or WebM' },
  template: {
    accept: '.pdf,.docx,.xlsx,.pptx,.zip,.csv,.md,.txt',
    formats: 'PDF, DOCX, XLSX, PPTX, ZIP, CSV, Markdown or text',
  },
};

export const limitsOf = (purpose: UploadPurpose) => ({
  ...KINDS[purpose],
  megabytes: MEGABYTES[purpose],
});

/** With `XMLHttpRequest`, since `fetch` does not tell how much has been sent. */
function send(request: XMLHttpRequest, file: File, purpose: UploadPurpose) {
  return new Promise<Upload | null>((resolve, reject) => {
    request.onload = () => {
      if (request.status === 201) resolve(JSON.parse(request.responseText) as Upload);
      else reject(new ApiError(request.status, request.responseText));
    };
    request.onerror = () => {
      reject(new ConnectionError('The upload got no answer'));
    };
    request.onabort = () => {
      resolve(null);
    };
    request.open('POST', adminPath('uploads', { purpose, name: file.name.slice(-200) }));
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    // A file's id is the hash of its bytes, so choosing it again needs no kept key.
    request.setRequestHeader('Idempotency-Key', newIdempotencyKey());
    request.send(file);
  });
}

/** One upload at a time. `percent` is null while there is none. */
export function useUpload(purpose: UploadPurpose, onUploaded: (upload: Upload) => void) {
  const [percent, setPercent] = useState<number | null>(null);
  const [problem, setProblem] = useState<string>();
  const running = useRef<{ request: XMLHttpRequest; name: string }>(null);
  const track = use(UploadsContext);
  const { message } = App.useApp();
  useLeaveWarning(percent !== null);
  // The form may have been edited while the file was on its way.
  const deliver = useRef(onUploaded);
  useEffect(() => {
    deliver.current = onUploaded;
  });

  const cancel = () => running.current?.request.abort();
  useEffect(
    () => () => {
      if (!running.current) return;
      void message.warning(`The upload of ${running.current.name} was stopped.`, 6);
      running.current.request.abort();
    },
    [message],
  );

  /** Says whether the file arrived. */
  async function upload(file: File): Promise<boolean> {
    const request = new XMLHttpRequest();
    running.current = { request, name: file.name };
    request.upload.onprogress = ({ loaded, total }) => {
      // The last step is the server's check.
      setPercent(Math.floor((loaded / total) * 99));
    };
    setProblem(undefined);
    setPercent(0);
    try {
      const uploaded = await send(request, file, purpose);
      if (uploaded) deliver.current(uploaded);
      return uploaded !== null;
    } catch (error) {
      setProblem(`${file.name}: ${fieldErrorsOf(error).body ?? explain(error)}`);
      return false;
    } finally {
      running.current = null;
      setPercent(null);
    }
  }

  function start(file: File) {
    if (file.size > MEGABYTES[purpose] * 1024 * 1024) {
      setProblem(`${file.name}: Must be at most ${MEGABYTES[purpose]} MB`);
      return;
    }
    const arrival = upload(file);
    track?.(arrival);
  }

  return { percent, problem, start, cancel };
}
