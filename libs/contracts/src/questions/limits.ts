export const MAX_OPTIONS = 6;
/** In one section. */
export const MAX_QUICK_QUESTIONS = 20;
/** Of a short answer. */
export const MAX_ANSWER_LENGTH = 200;
/** To either side of zero. */
export const MAX_QUESTION_NUMBER = 1_000_000_000_000;
