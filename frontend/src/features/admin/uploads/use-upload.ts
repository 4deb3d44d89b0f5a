import type { Upload } from '@academy/api-types';
import type { UPLOAD_MEGABYTES } from '@academy/contracts';
import { App } from 'antd';
import { use, useEffect, useRef, useState } from 'react';
import { explain, toFieldErrors } from '../../../shared/api/errors';
import { useLeaveWarning } from '../forms/use-leave-warning';
import { uploadFile, type UploadPurpose } from './queries';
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

export const uploadLimits = (purpose: UploadPurpose) => ({
  ...KINDS[purpose],
  megabytes: MEGABYTES[purpose],
});

/** One upload at a time. `percent` is null while there is none. */
export function useUpload(purpose: UploadPurpose, onUploaded: (upload: Upload) => void) {
  const [percent, setPercent] = useState<number | null>(null);
  const [problem, setProblem] = useState<string>();
  const running = useRef<{ request: XMLHttpRequest; name: string }>(null);
  const track = use(UploadsContext);
  const { message } = App.useApp();
  useLeaveWarning(percent !== null);
  // The form may have been edited while the file was on its way.
  const latestOnUploaded = useRef(onUploaded);
  useEffect(() => {
    latestOnUploaded.current = onUploaded;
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
      const uploaded = await uploadFile(request, file, purpose);
      if (uploaded) latestOnUploaded.current(uploaded);
      return uploaded !== null;
    } catch (error) {
      setProblem(`${file.name}: ${toFieldErrors(error).body ?? explain(error)}`);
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
