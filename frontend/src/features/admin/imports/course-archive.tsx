import { Button } from 'antd';
import { Download, FileUp } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { ArchiveDialog } from './archive-dialog';
import { courseArchiveUrl } from './queries';

type ImportProps = Pick<ComponentProps<typeof ArchiveDialog>, 'courseId' | 'onImported'>;

export function ImportCourseButton(props: ImportProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        icon={<FileUp className="size-4" />}
        onClick={() => {
          setOpen(true);
        }}
      >
        {props.courseId === undefined ? 'Import as new course' : 'Import course'}
      </Button>
      <ArchiveDialog
        // An archive that was chosen for one course must not go into another.
        key={props.courseId}
        {...props}
        isOpen={isOpen}
        onClose={() => {
          setOpen(false);
        }}
      />
    </>
  );
}

export function CourseArchive({ courseId }: { courseId: string }) {
  return (
    <>
      <ImportCourseButton courseId={courseId} />
      <Button icon={<Download className="size-4" />} href={courseArchiveUrl(courseId)} download>
        Export course
      </Button>
    </>
  );
}
