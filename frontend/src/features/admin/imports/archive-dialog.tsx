import { Alert, Button, Progress, Skeleton } from 'antd';
import { explain } from '../../../shared/api/errors';
import { formatQuantity } from '../../../shared/numbers/format';
import { inCourse } from '../../../shared/course/current-course';
import { usePermittedCourses } from '../courses/use-permitted-courses';
import { ArchiveChanges } from './archive-changes';
import { ArchiveEncodings } from './archive-encodings';
import { ArchiveRemovals } from './archive-removals';
import { FileDrop } from './file-drop';
import { ImportModal } from './import-modal';
import { LineNotes } from './line-notes';
import { MAX_GIGABYTES, useArchiveImport } from './use-archive-import';

function ArchiveProgress({ percent }: { percent: number }) {
  const isSent = percent === 100;
  return (
    <div className="grid gap-2">
      <p role="status">{isSent ? 'Checking the archive…' : 'Sending the archive…'}</p>
      {isSent ? <Skeleton active /> : <Progress aria-label="Sent" percent={percent} />}
    </div>
  );
}

interface Props {
  /** The course that it goes into. Without one, it becomes a new draft course. */
  courseId?: string;
  isOpen: boolean;
  onClose: () => void;
  /** Gets the id of the course that it went into. */
  onImported?: (courseId: string) => void;
}

function Explanation({ courseId }: Pick<Props, 'courseId'>) {
  const courses = usePermittedCourses('course:import').data ?? [];
  const title = courses.length > 1 && courses.find(({ id }) => id === courseId)?.title;
  if (courseId === undefined) {
    return (
      <p>
        A ZIP of course files, as Export course makes. It becomes a new draft course, and no other
        course is changed.
      </p>
    );
  }
  return (
    <p>
      A ZIP of course files, as Export course makes, or of one module's folder. Its modules, tools,
      case studies, templates and site texts replace those with the same ids
      {title && ` in “${title}”`}. None is removed, and a module's earlier version stays in its
      history. Its course.yaml replaces the course's title, details, extras, skills, goals and
      assessment.
    </p>
  );
}

/** Choose an archive, see what it would do, then do it. */
export function ArchiveDialog({ courseId, isOpen, onClose, onImported }: Props) {
  const target = courseId === undefined ? { newCourse: true } : inCourse(courseId);
  const { file, fileProblem, percent, preview, applying, setEncoding, choose } = useArchiveImport(
    target,
    (applied) => {
      close();
      if (applied?.courseId) onImported?.(applied.courseId);
    },
  );
  const report = preview.isFetching || preview.isError ? undefined : preview.data;
  const changes = report?.changes.length ?? 0;
  const isApplying = applying.isPending;

  function close() {
    choose(undefined);
    onClose();
  }

  return (
    <ImportModal
      title="Import course"
      isOpen={isOpen}
      action={changes > 0 ? `Apply ${formatQuantity(changes, 'change')}` : null}
      isApplying={isApplying}
      onApply={() => {
        applying.mutate();
      }}
      onClose={close}
    >
      <Explanation courseId={courseId} />
      <FileDrop
        accept=".zip"
        limit={`${MAX_GIGABYTES} GB`}
        fileName={file?.name}
        problem={fileProblem}
        disabled={isApplying}
        onChoose={choose}
      />
      {preview.isFetching && <ArchiveProgress percent={percent} />}
      {preview.isError && !preview.isFetching && (
        <Alert
          showIcon
          type="error"
          title={explain(preview.error)}
          action={<Button onClick={() => void preview.refetch()}>Try again</Button>}
        />
      )}
      {isApplying && <p role="status">Importing. A large course takes some minutes.</p>}
      {report && (
        <>
          <LineNotes
            type="error"
            title="This cannot be imported yet"
            notes={report.problems}
            shown={Infinity}
          />
          {!isApplying && <ArchiveEncodings files={report.encodings} onChange={setEncoding} />}
          <LineNotes type="warning" title="Left out" notes={report.skipped} />
          <ArchiveRemovals report={report} />
          {report.problems.length === 0 && <ArchiveChanges report={report} />}
        </>
      )}
    </ImportModal>
  );
}
