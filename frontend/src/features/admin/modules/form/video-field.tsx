import { readVideo, type Video } from '@academy/contracts/video';
import { useEffect, useState } from 'react';
import { isLocalPath } from '../../../../shared/lib/paths';
import { UploadField } from '../../uploads/upload-field';
import type { Problems } from '../draft/problems';
import { Field, type ControlProps } from './field';

const TYPING_PAUSE_MS = 400;

const HINT =
  'Or a link or embed code from YouTube, Vimeo, Loom, Wistia, Google Drive or Dropbox, or the address of a file.';
const DID_NOT_PLAY =
  'No video played from this address. If it is a page, paste the address of the MP4 or WebM file itself';

function describeVideo(video: Video | undefined): string | undefined {
  if (!video) return HINT;
  if (video.kind === 'refused') return undefined;
  if (video.kind === 'file') return 'Video file. It counts as watched at its end.';

  const { name, startAt, isTracked } = video;
  const time = `${Math.floor(startAt / 60)}:${String(startAt % 60).padStart(2, '0')}`;
  const watched = isTracked ? 'It counts as watched at its end.' : 'Learners mark it as watched.';
  return `${name}${startAt > 0 ? `, from ${time}` : ''}. ${watched}`;
}

/** Says how what was pasted will play, or what to paste instead. */
export function VideoField({
  label,
  value,
  problem: serverProblem,
  problems,
  onChange,
}: ControlProps<string | null>) {
  const settled = useDebounced(value?.trim() ?? '');
  const video = settled === '' ? undefined : readVideo(settled);
  // What the server said was about the address before this edit.
  const [problemsAtEdit, setProblemsAtEdit] = useState<Problems>();
  const [unplayable, setUnplayable] = useState<string>();

  // Only trying it can tell a file from a page on a site that is not known.
  const isEdited = problemsAtEdit !== undefined;
  const toTry = isEdited && video?.kind === 'file' && !isLocalPath(video.src) ? video.src : null;

  function findProblem() {
    if (video?.kind === 'refused') return video.problem;
    if (toTry === unplayable) return DID_NOT_PLAY;
    return problems === problemsAtEdit ? undefined : serverProblem;
  }
  const problem = findProblem();

  return (
    <Field label={label} hint={problem ? undefined : describeVideo(video)} problem={problem}>
      {(id) => (
        <>
          <UploadField
            id={id}
            purpose="video"
            value={value}
            onChange={(link) => {
              setProblemsAtEdit(problems);
              onChange(link || null);
            }}
          />
          {toTry && (
            <video
              key={toTry}
              src={toTry}
              hidden
              muted
              preload="metadata"
              onError={() => {
                setUnplayable(toTry);
              }}
            />
          )}
        </>
      )}
    </Field>
  );
}

function useDebounced(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, text);
    return () => {
      clearTimeout(timer);
    };
  }, [text]);
  return settled;
}
