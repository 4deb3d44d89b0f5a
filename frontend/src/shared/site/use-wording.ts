import { isAboutAi } from '@academy/contracts/subject';
import { useSite } from './queries';

/**
 * Chooses between words that speak of AI and words that suit any subject, as in
 * `say('AI Mentor', 'Mentor')`. The first are for a course that has "AI" in its own title or
 * description, as the shipped one has. The second also serve until the screen's course is known.
 */
export function useWording() {
  const isAi = isAboutAi(useSite().data?.course);
  return <Words>(aboutAi: Words, neutral: Words) => (isAi ? aboutAi : neutral);
}
