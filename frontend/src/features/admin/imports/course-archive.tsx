import { Button } from 'antd';
import { Download, FileUp } from 'lucide-react';
import { useState } from 'react';
import { adminPath } from '../api/use-admin-mutation';
import { ArchiveDialog } from './archive-dialog';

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
      <Button icon={<Download className="size-4" />} href={adminPath('course.zip')} download>
        Export course
      </Button>
    </>
  );
}
