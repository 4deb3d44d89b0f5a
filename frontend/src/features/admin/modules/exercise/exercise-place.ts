import type { Draft } from '../draft/draft';

/** Where an exercise stands, for the fields that offer what is around it. */
export interface ExercisePlace {
  draft: Draft;
  sectionId: string;
}
