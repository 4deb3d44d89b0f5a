import type { Course } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { Button } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ActionButton } from '../ui/action-button';
import { CopyDialog } from './copy-dialog';
import { COURSE_LIST } from './course-labels';
import { deleteCourse } from './queries';
import { StatusButton } from './status-button';

/** What only an admin can do with a course. */
export function CourseActions({ course }: { course: Course }) {
  const navigate = useNavigate();
  const [isCopying, setCopying] = useState(false);

  return (
    <>
      <Button
        onClick={() => {
          setCopying(true);
        }}
      >
        Copy
      </Button>
      {course.status === 'draft' && course.id !== MAIN_COURSE_ID && (
        <ActionButton
          danger
          action={() => deleteCourse(course.id)}
          confirmation={{
            title: `Delete “${course.title}”?`,
            content: 'Its modules, files and resources are deleted with it. This cannot be undone.',
            okText: 'Delete',
          }}
          successMessage="Course deleted"
          onSuccess={() => void navigate(COURSE_LIST.to, { replace: true })}
        >
          Delete
        </ActionButton>
      )}
      <StatusButton course={course} />
      {isCopying && (
        <CopyDialog
          course={course}
          onClosed={() => {
            setCopying(false);
          }}
        />
      )}
    </>
  );
}
