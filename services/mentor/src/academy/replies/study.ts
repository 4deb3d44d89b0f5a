import { paragraphs } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';

export const explainOffline = (questionContext: QuestionContext) =>
  paragraphs(
    `On the ${questionContext.link('list of modules', '/courses')}, press **Download for offline**. You can then read the lessons that are open to you, and do their exercises, with no connection. Your work is saved when you are back online.`,
    'Quizzes, videos and this chat need a connection. If the button is missing, this browser cannot store the course.',
  );

export const explainNotes = (questionContext: QuestionContext) =>
  `Your notes and highlights for this course are in ${questionContext.link('Notes', '/notes')}, and each is also listed under its lesson. To make one, select words in a lesson, or press **Add a note** below it.`;

export const explainPlaybook = (questionContext: QuestionContext) =>
  `${questionContext.link('Your playbook', '/playbook')} gathers what you have written in this course's exercises. You can print it there, or download it for Word.`;
