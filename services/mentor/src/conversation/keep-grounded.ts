import type { ChatAnswer } from '@academy/contracts';
import type { LessonRef } from '../answers/local-answer';

const LINK_TO_A_LESSON = /\[([^[\]]*)\]\((\/module\/[^()\s]*)\)/g;

/** A model's answer, without any source or link to a lesson that the model was not given. */
export function keepGrounded(
  { message, citations }: Pick<ChatAnswer, 'message' | 'citations'>,
  given: LessonRef[],
): Pick<ChatAnswer, 'message' | 'citations'> {
  const wasGiven = (moduleId: string, sectionId: string | null) =>
    given.some((each) => each.moduleId === moduleId && each.sectionId === sectionId);

  return {
    message: message.replace(LINK_TO_A_LESSON, (link, label: string, address: string) => {
      const { pathname, searchParams } = new URL(address, 'http://page');
      return wasGiven(pathname.replace('/module/', ''), searchParams.get('section')) ? link : label;
    }),
    citations: citations.filter(({ moduleId, sectionId }) => wasGiven(moduleId, sectionId)),
  };
}
