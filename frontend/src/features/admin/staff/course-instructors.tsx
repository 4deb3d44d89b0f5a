import type { Course } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { AddButton } from '../ui/add-button';
import { QueryResult } from '../ui/query-result';
import { EmptyText } from '../ui/section';
import { InviteDialog } from './invite-dialog';
import { MemberList } from './member-list';
import { instructorsQuery } from './queries';
import { RoleList } from './role-list';

export function CourseInstructors({ course }: { course: Course }) {
  const instructors = useQuery(instructorsQuery(course.id));
  const [isAdding, setAdding] = useState(false);

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">
          An instructor edits this course, sees its learners, and marks their work.
        </p>
        <AddButton
          onClick={() => {
            setAdding(true);
          }}
        >
          Add instructor
        </AddButton>
      </div>
      <QueryResult load={instructors} what="the instructors" heading="h3">
        {(members) =>
          members.length === 0 ? (
            <EmptyText>None yet, so only admins can edit it.</EmptyText>
          ) : (
            <MemberList label="Instructors" members={members}>
              {(member) => (
                <RoleList
                  member={member}
                  assignments={[{ role: 'instructor', courseId: course.id }]}
                />
              )}
            </MemberList>
          )
        }
      </QueryResult>
      {isAdding && (
        <InviteDialog
          courseId={course.id}
          onClosed={() => {
            setAdding(false);
          }}
        />
      )}
    </div>
  );
}
