import type { ModuleWithLessons } from '@academy/api-types';
import { createContext, type ComponentType, type ReactNode } from 'react';
import type { CheckAnswer } from '../questions/quick-question';

/** A module as learners see it, drawn with their own components. Neither view records anything. */
export interface LearnerViews {
  Page: ComponentType<{ module: ModuleWithLessons; quiz: ReactNode; checkAnswer: CheckAnswer }>;
  Card: ComponentType<{ module: ModuleWithLessons }>;
}

/** The app lends them to the back office, since one feature may not import another. */
export const LearnerViewsContext = createContext<LearnerViews | null>(null);
