import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from 'react-router-dom';
import { nameOrEmail } from '../../../shared/account/names';
import { useChosenCourse } from '../courses/use-chosen-course';
import { useCourseTitles } from '../courses/use-course-titles';
import { DescriptionList } from '../ui/description-list';
import { Page } from '../ui/page';
import { Permitted } from '../ui/permitted';
import { RecordLoader } from '../ui/record-loader';
import { EmptyText, Section } from '../ui/section';
import { CertificateStatus } from './certificate-status';
import { ModuleProgress } from './module-progress';
import { learnerQuery } from './queries';
import { QuizAttempts } from './quiz-attempts';

const LEARNER_LIST = { label: 'Learners', to: '/admin/learners' };

export default function LearnerPage() {
  const { id = '' } = useParams();
  const { courseId } = useChosenCourse();
  const { findTitle } = useCourseTitles();

  return (
    <RecordLoader load={useQuery(learnerQuery(courseId, id))} noun="Learner" parent={LEARNER_LIST}>
      {(learner) => (
        <Page title={nameOrEmail(learner)} parent={LEARNER_LIST}>
          <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
            <Section title="Learner">
              <DescriptionList items={{ Email: learner.email, Course: findTitle(courseId) }} />
              <Permitted to="users:read">
                <p className="mt-3">
                  <Link to={`/admin/users/${id}`}>See their whole account</Link>
                </p>
              </Permitted>
            </Section>
            <Section title="Certificate">
              {learner.certificate ? (
                <CertificateStatus certificate={learner.certificate} />
              ) : (
                <EmptyText>None yet. It is issued when they finish every module.</EmptyText>
              )}
            </Section>
          </div>
          <Section title="Progress">
            <ModuleProgress modules={learner.modules} />
            <QuizAttempts courseId={courseId} userId={id} />
          </Section>
        </Page>
      )}
    </RecordLoader>
  );
}
