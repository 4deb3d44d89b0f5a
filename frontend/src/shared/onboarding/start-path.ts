import { isFree } from '@academy/contracts/access';
import { useOptionalUser } from '../account/user';
import { useHasExtra, usePathInCourse } from '../course/current-course';
import { useHasCourse } from '../course/use-has-course';
import { withReturnTo } from '../lib/paths';
import { useSite } from '../site/queries';

/** What follows onboarding: pricing, or past it if there is nothing to buy. */
export function useAfterOnboarding() {
  const user = useOptionalUser();
  const hasCourse = useHasCourse();
  const site = useSite().data;
  const inCourse = usePathInCourse();

  const seesPlans = user ? !hasCourse : !(site?.course && isFree(site.course, site.accessMode));
  const pastPricing = user ? inCourse('/dashboard') : withReturnTo('/register', inCourse('/'));
  return { seesPlans, path: seesPlans ? inCourse('/pricing') : pastPricing };
}

/** Where a "start" button leads, in a course with onboarding questions or without. */
export function useStartPath(): string {
  const inCourse = usePathInCourse();
  const { path } = useAfterOnboarding();
  return useHasExtra('onboarding') ? inCourse('/onboarding') : path;
}
