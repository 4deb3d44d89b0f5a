import type { Course } from '@academy/api-types';
import { CourseForm } from '../courses/course-form';
import { TextItem } from '../settings/fields';
import { LinesItem } from './lines-item';

const WITH_GENERAL_OPTIONS = 'One on each line. Without any, a few general ones are offered.';

export function OnboardingForm({ course }: { course: Course }) {
  return (
    <CourseForm
      course={course}
      name="onboarding"
      title="Onboarding questions"
      about="The words that depend on what the course is about. The goals are under Skills and goals."
    >
      <TextItem
        name={['onboarding', 'subject']}
        label="Subject"
        hint="It completes “How much experience do you have with…”."
        optional
      />
      <LinesItem
        name={['onboarding', 'biggestChallenges']}
        label="Challenges to choose from"
        hint={WITH_GENERAL_OPTIONS}
      />
      <LinesItem
        name={['onboarding', 'specificInterests']}
        label="Interests to choose from"
        hint={WITH_GENERAL_OPTIONS}
      />
      <LinesItem
        name={['onboarding', 'currentTools']}
        label="Tools that learners may already use"
        hint="One on each line. Without any, the question is left out."
      />
    </CourseForm>
  );
}
