import { useQuery } from '@tanstack/react-query';
import { useMatch } from 'react-router-dom';
import { AddButton } from '../ui/add-button';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { useDialogRoute } from '../ui/use-dialog-route';
import { COURSE_LIST } from './course-labels';
import { CourseTable } from './course-table';
import { NewCourseDialog } from './new-course-dialog';
import { coursesQuery } from './queries';
import { useMayManageCourses } from './use-may-manage';

export default function CourseListPage() {
  const courses = useQuery(coursesQuery);
  const mayManage = useMayManageCourses();
  const dialog = useDialogRoute(COURSE_LIST.to);
  const isCreating = useMatch(`${COURSE_LIST.to}/new`) !== null;

  return (
    <Page
      title="Courses"
      description="Visitors get a catalogue, in this order, when more than one course is published."
      actions={
        mayManage && (
          <AddButton
            onClick={() => {
              dialog.open('new');
            }}
          >
            Add Course
          </AddButton>
        )
      }
    >
      <QueryResult load={courses} what="the courses">
        {(list) => <CourseTable courses={list} />}
      </QueryResult>
      {isCreating && mayManage && <NewCourseDialog onClosed={dialog.close} />}
    </Page>
  );
}
