import {
  type Actor,
  ifUnavailable,
  type ModuleOutline,
  type PathInput,
  type RequestContext,
} from '@academy/contracts';
import type { ServiceClient } from '@academy/platform';

/** While `accounts` is down, the path and the mentor do without them. */
export async function findOnboardingAnswers(
  services: ServiceClient,
  context: RequestContext<Actor>,
) {
  const onboarding = await services
    .call('accounts.onboarding', context, null)
    .catch(ifUnavailable(null));
  return onboarding && 'primaryGoals' in onboarding ? onboarding : undefined;
}

/** Only what `progress` needs to rank the path: the answers also hold names. */
export function toPathInput(
  outlines: Iterable<ModuleOutline>,
  answers: PathInput['answers'],
): PathInput {
  return {
    modules: Array.from(outlines, ({ id, preview, goals, skills }) => ({
      id,
      preview,
      goals,
      skills,
    })),
    answers: answers && { primaryGoals: answers.primaryGoals, aiExperience: answers.aiExperience },
  };
}
