import { modulePath } from '../lib/paths';

export const EXERCISE_ID = 'exercise';

export const exercisePath = (moduleId: string, sectionId: string) =>
  `${modulePath(moduleId, sectionId)}#${EXERCISE_ID}`;
