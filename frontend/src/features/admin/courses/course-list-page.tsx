import { useMatch, useNavigate } from 'react-router-dom';
import { useCan } from '../../../shared/account/use-can';
import { ImportCourseButton } from '../imports/course-archive';
import { AddButton } from '../ui/add-button';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { useDialogRoute } from '../ui/use-dialog-route';
import { COURSE_LIST, coursePath } from './course-labels';
import { CourseTable } from './course-table';
import { NewCourseDialog } from './new-course-dialog';
import { usePermittedCourses } from './use-permitted-courses';

export default function CourseListPage() {
  const navigate = useNavigate();
  const courses = usePermittedCourses('courses:write');
  const mayManage = useCan('courses:manage');
  const dialog = useDialogRoute(COURSE_LIST.to);
  const isCreating = useMatch(`${COURSE_LIST.to}/new`) !== null;

  return (
    <Page
      title="Courses"
      description="Visitors get a catalogue, in this order, when more than one course is published."
      actions={
        mayManage && (
          <>
            <ImportCourseButton onImported={(id) => void navigate(coursePath(id))} />
            <AddButton
              onClick={() => {
                dialog.open('new');
              }}
            >
              Add Course
            </AddButton>
          </>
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
