import { useQuery } from '@tanstack/react-query';
import { CourseSelect } from '../courses/course-select';
import { usePermittedCourses } from '../courses/use-permitted-courses';
import { collectionQuery } from '../editing/collection';
import { editPath, EditRoutes } from '../editing/edit-routes';
import { AddButton } from '../ui/add-button';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { useDialogRoute } from '../ui/use-dialog-route';
import { useListParams } from '../ui/use-list-params';
import { INBOX, SAVED_ANSWERS } from './paths';
import { savedAnswers } from './queries';
import { SavedAnswerDialog } from './saved-answer-dialog';
import { SavedAnswerTable } from './saved-answer-table';

export default function SavedAnswersPage() {
  const { filters, change } = useListParams();
  const courses = usePermittedCourses('mentor:read');
  const courseId = filters.course ?? courses.data?.[0]?.id;
  const dialog = useDialogRoute(SAVED_ANSWERS.to);

  return (
    <Page
      title={SAVED_ANSWERS.label}
      parent={INBOX}
      description="The mentor answers from these as well as from the lessons. They do not say who asked."
      actions={
        <AddButton
          onClick={() => {
            dialog.open(editPath());
          }}
        >
          Add Saved Answer
        </AddButton>
      }
    >
      <CourseSelect
        permission="mentor:read"
        value={courseId}
        onChange={(course) => {
          change({ course });
        }}
      />
      <QueryResult load={courses} what="the courses">
        {() => courseId && <CourseAnswers key={courseId} courseId={courseId} />}
      </QueryResult>
    </Page>
  );
}

function CourseAnswers({ courseId }: { courseId: string }) {
  const collection = savedAnswers(courseId);

  return (
    <QueryResult load={useQuery(collectionQuery(collection))} what="the saved answers">
      {(answers) => (
        <>
          <SavedAnswerTable courseId={courseId} answers={answers} />
          <EditRoutes
            pagePath={SAVED_ANSWERS.to}
            collectionName={collection.name}
            noun="saved answer"
            items={answers}
          >
            {(props) => <SavedAnswerDialog courseId={courseId} {...props} />}
          </EditRoutes>
        </>
      )}
    </QueryResult>
  );
}
