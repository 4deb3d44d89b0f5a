import type { CourseOutline, SavedOnboardingAnswers } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { coursesQuery } from '../../courses/queries';
import { DescriptionList } from '../../ui/description-list';
import { QueryResult } from '../../ui/query-result';
import { EmptyText, Section } from '../../ui/section';
import { choiceLabel } from '../choice-label';
import { onboardingsQuery } from '../queries';

type AskingCourse = Pick<CourseOutline, 'goals' | 'onboarding'> | undefined;

const goalLabel = (goal: string, course: AskingCourse) =>
  course?.goals.find(({ id }) => id === goal)?.label ?? choiceLabel(goal);

function experienceLabel(course: AskingCourse): string {
  const subject = course?.onboarding.subject;
  return subject ? `Experience with ${subject}` : 'Experience with the subject';
}

const describeAnswers = (answers: SavedOnboardingAnswers, course: AskingCourse) => ({
  Business: answers.businessName,
  Type: choiceLabel(answers.businessType),
  'Team size': choiceLabel(answers.teamSize),
  'Monthly revenue': `$${answers.monthlyRevenue}`,
  'Industry experience': choiceLabel(answers.industryExperience),
  [experienceLabel(course)]: choiceLabel(answers.aiExperience),
  'Way of learning': choiceLabel(answers.learningPreference),
  'Time each week': choiceLabel(answers.timeCommitment),
  Goals: answers.primaryGoals.map((goal) => goalLabel(goal, course)).join(', '),
  Challenges: answers.biggestChallenges.join('; '),
  Interests: answers.specificInterests.join(', '),
  Tools: answers.currentTools.join(', ') || 'None',
  Contact: [`${answers.firstName} ${answers.lastName}`, answers.email, answers.phone]
    .filter(Boolean)
    .join(', '),
  Description: <span className="whitespace-pre-line">{answers.businessDescription}</span>,
});

/** One for each course whose questions they have answered. In an academy that asks none, there is none. */
export function OnboardingSection({ userId }: { userId: string }) {
  const load = useQuery(onboardingsQuery(userId));
  const courses = useQuery(coursesQuery).data ?? [];
  const answered = (load.data ?? []).flatMap(({ courseId, answers }) =>
    'skipped' in answers ? [] : [{ courseId, answers }],
  );

  if (answered.length === 0) {
    if (!courses.some(({ extras }) => extras.onboarding)) return null;
    return (
      <Section title="Onboarding answers">
        <QueryResult load={load} what="their answers" heading="h3">
          {(skips) => (
            <EmptyText>
              {skips.length > 0 ? 'They skipped the questions.' : 'They have not answered yet.'}
            </EmptyText>
          )}
        </QueryResult>
      </Section>
    );
  }

  return answered.map(({ courseId, answers }) => {
    const course = courses.find(({ id }) => id === courseId);
    const title =
      course && courses.length > 1 ? `Onboarding answers: ${course.title}` : 'Onboarding answers';
    return (
      <Section key={courseId} title={title}>
        <DescriptionList
          items={describeAnswers(answers, course)}
          column={{ xs: 1, sm: 1, md: 2, lg: 2, xl: 2, xxl: 2 }}
        />
      </Section>
    );
  });
}
