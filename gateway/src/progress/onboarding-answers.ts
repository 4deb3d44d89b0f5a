import { type Actor, ifUnavailable, type RequestContext } from '@academy/contracts';
import type { ServiceClient } from '@academy/platform';

/** While `accounts` is down, the path and the mentor do without them. */
export async function onboardingAnswers(services: ServiceClient, context: RequestContext<Actor>) {
  const onboarding = await services
    .call('accounts.onboarding', context, null)
    .catch(ifUnavailable(null));
  return onboarding && 'primaryGoals' in onboarding ? onboarding : undefined;
}
