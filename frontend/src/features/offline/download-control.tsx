import { CircleCheck, Download } from 'lucide-react';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { explain } from '../../shared/api/errors';
import { useCourseId } from '../../shared/course/current-course';
import { useModules } from '../../shared/course/queries';
import { listen } from '../../shared/lib/listen';
import { useIsOnline } from '../../shared/lib/use-is-online';
import { Button } from '../../shared/ui/button';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { showToast } from '../../shared/ui/toasts';
import {
  downloadCourse,
  downloadedIds,
  percents,
  readDownloads,
  removeDownload,
} from './downloads';

function reportFailure(error: unknown) {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  // A connection that drops in the middle of a file fails in the cache, and not in the request.
  const isCutOff = error instanceof DOMException || error instanceof TypeError;
  const reason = isCutOff ? 'Check your connection and try again.' : explain(error);
  showToast({
    tone: 'destructive',
    title: 'The course was not downloaded',
    description: isFull ? 'There is not enough room on this device.' : reason,
  });
}

/** A browser that is set to keep no data refuses even to look, and is then shown nothing. */
const look = () => void readDownloads().catch(() => undefined);

export default function DownloadControl(): ReactNode {
  const courseId = useCourseId();
  const isOnline = useIsOnline();
  const hasOpenModule = useModules().data?.some(({ locked }) => !locked);
  const ids = useSyncExternalStore(downloadedIds.subscribe, downloadedIds.get);
  const percent = useSyncExternalStore(percents.subscribe, percents.get)[courseId];
  const isDownloading = percent !== undefined;
  const isDownloaded = !isDownloading && ids?.includes(courseId);

  useEffect(() => {
    look();
    // Another tab may have changed them.
    return listen(document, ['visibilitychange'], look);
  }, []);

  if (!ids || !(isDownloaded || isDownloading || (isOnline && hasOpenModule))) return null;

  return (
    <div className="flex items-center gap-2 text-sm">
      <p role="status" className="flex items-center gap-1.5 font-medium empty:-mr-5">
        {isDownloaded && (
          <>
            <CircleCheck className="size-4 text-success" /> Available offline
          </>
        )}
      </p>
      {/* One button throughout, so that it keeps the focus. */}
      <Button
        variant="ghost"
        size="small"
        busy={isDownloading}
        onClick={({ detail: clicks }) => {
          // The second half of a double click would undo the first.
          if (clicks > 1) return;
          if (isDownloaded) void removeDownload(courseId);
          else downloadCourse(courseId).catch(reportFailure);
        }}
      >
        {isDownloading && 'Downloading'}
        {isDownloaded && 'Remove'}
        {!isDownloading && !isDownloaded && (
          <>
            <Download /> Download for offline
          </>
        )}
      </Button>
      {isDownloading && (
        <div className="w-24">
          <ProgressBar percent={percent} label="Download" />
        </div>
      )}
    </div>
  );
}
