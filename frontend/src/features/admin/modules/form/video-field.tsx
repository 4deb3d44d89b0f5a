import { readVideo, type Video } from '@academy/contracts/video';
import { useEffect, useState } from 'react';
import { isLocalPath } from '../../../../shared/lib/paths';
import { UploadField } from '../../uploads/upload-field';
import { LABELS } from '../draft/module-fields';
import type { Problems } from '../draft/problems';
import { Field, type PartProps } from './field';

const TYPING_PAUSE_MS = 400;

const HINT =
  'Or a link or embed code from YouTube, Vimeo, Loom, Wistia, Google Drive or Dropbox, or the address of a file.';
const DID_NOT_PLAY =
  'No video played from this address. If it is a page, paste the address of the MP4 or WebM file itself';

function described(video: Video | undefined): string | undefined {
  if (!video) return HINT;
  if (video.kind === 'refused') return undefined;
  if (video.kind === 'file') return 'Video file. It counts as watched at its end.';

  const { name, startAt, isTracked } = video;
  const time = `${Math.floor(startAt / 60)}:${String(startAt % 60).padStart(2, '0')}`;
  const watched = isTracked ? 'It counts as watched at its end.' : 'Learners mark it as watched.';
  return `${name}${startAt > 0 ? `, from ${time}` : ''}. ${watched}`;
}

/** Says how what was pasted will play, or what to paste instead. */
export function VideoField({ value: { videoUrl }, problems, change }: PartProps) {
  const settled = useSettled(videoUrl?.trim() ?? '');
  const video = settled === '' ? undefined : readVideo(settled);
  // What the server said was about the address before this edit.
  const [problemsAtEdit, setProblemsAtEdit] = useState<Problems>();
  const [unplayable, setUnplayable] = useState<string>();

  // Only trying it can tell a file from a page on a site that is not known.
  const isEdited = problemsAtEdit !== undefined;
  const toTry = isEdited && video?.kind === 'file' && !isLocalPath(video.src) ? video.src : null;
  const problem =
    (video?.kind === 'refused' && video.problem) ||
    (toTry === unplayable && DID_NOT_PLAY) ||
    (problems === problemsAtEdit ? undefined : problems.videoUrl);

  return (
    <Field label={LABELS.videoUrl} hint={problem ? undefined : described(video)} problem={problem}>
      {(id) => (
        <>
          <UploadField
            id={id}
            purpose="video"
            value={videoUrl}
            onChange={(link) => {
              setProblemsAtEdit(problems);
              change({ videoUrl: link || null });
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

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, text);
    return () => {
      clearTimeout(timer);
    };
  }, [text]);
  return settled;
}
