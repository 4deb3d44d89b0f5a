import {
  type Actor,
  ifUnavailable,
  type CourseOutline,
  type PathInput,
  type RequestContext,
} from '@academy/contracts';
import type { ServiceClient } from '@academy/platform';
import type { CourseWithModules } from '../catalogue/catalogue.service';

/** While `accounts` is down, the path and the mentor do without them. */
export async function findOnboardingAnswers(
  services: ServiceClient,
  course: CourseOutline,
  context: RequestContext<Actor>,
) {
  if (!course.extras.onboarding) return undefined;
  const onboarding = await services
    .call('accounts.onboarding', context, { courseId: course.id })
    .catch(ifUnavailable(null));
  return onboarding && 'primaryGoals' in onboarding ? onboarding : undefined;
}

/** Only what `progress` needs to rank the path: the answers also hold names. */
export function toPathInput(course: CourseWithModules, answers: PathInput['answers']): PathInput {
  return {
    course: {
      id: course.id,
      status: course.status,
      access: course.access,
      sequential: course.sequential,
      skills: course.skills,
      goals: course.goals,
      hasAssessment: course.extras.assessment,
      subject: course.onboarding.subject,
    },
    modules: Array.from(course.modules.values(), ({ id, preview, goals, skills }) => ({
      id,
      preview,
      goals,
      skills,
    })),
    answers: answers && { primaryGoals: answers.primaryGoals, aiExperience: answers.aiExperience },
  };
}
