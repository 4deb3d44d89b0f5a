import type { CourseOutline } from '@academy/api-types';

/** For a title, such as `Sourdough Journey`. */
export function journeyName({ onboarding: { subject } }: CourseOutline): string {
  return `${subject.charAt(0).toUpperCase()}${subject.slice(1)} Journey`.trim();
}
