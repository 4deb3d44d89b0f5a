import { Button } from 'antd';
import { Download, FileUp } from 'lucide-react';
import { useState } from 'react';
import { ArchiveDialog } from './archive-dialog';
import { courseArchiveUrl } from './queries';

export function CourseArchive() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        icon={<FileUp className="size-4" />}
        onClick={() => {
          setOpen(true);
        }}
      >
        Import course
      </Button>
      <ArchiveDialog
        isOpen={isOpen}
        onClose={() => {
          setOpen(false);
        }}
      />
      <Button icon={<Download className="size-4" />} href={courseArchiveUrl} download>
        Export course
      </Button>
    </>
  );
}
