import type { Goal, Skill } from './tags';

export const DIFFICULTIES = ['Beginner', 'Intermediate', 'Advanced'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface SectionOutline {
  id: string;
  title: string;
  estimatedMinutes: number;
}

export interface Section extends SectionOutline {
  /** Markdown. */
  content: string;
  /** Other words that learners may use for its subjects. Only searches read them. */
  keywords?: string;
}

export interface Question {
  id: string;
  question: string;
  options: string[];
  correctAnswer: number;
  explanation: string;
  /** The section that teaches it. */
  sectionId: string | null;
}

export interface QuizSettings {
  passingScore: number;
  /** In minutes. */
  timeLimit: number;
}

export interface Quiz extends QuizSettings {
  /** False keeps the options in their written order. Absent means true. */
  shuffleOptions?: boolean;
  questions: Question[];
}

interface ModuleDetails {
  id: string;
  /** Goes up by one with each edit. */
  version: number;
  title: string;
  description: string;
  category: string;
  difficulty: Difficulty;
  estimatedMinutes: number;
  /** Sets the order. Learners get the real position here, and the real count in `totalModules`. */
  moduleNumber: number;
  totalModules: number;
  imageUrl: string | null;
  objectives: string[];
  goals: Goal[];
  skills: Skill[];
  preview: boolean;
}

/** The whole module with its answer keys, as an admin reads and writes it. */
export interface Module extends ModuleDetails {
  status: 'published' | 'draft';
  videoUrl: string | null;
  videoThumbnail: string | null;
  /** A WebVTT file for the video. */
  captionsUrl: string | null;
  content: { sections: Section[] };
  quiz: Quiz | null;
}

/** A published module with no lesson text, video address or questions. */
export interface ModuleOutline extends ModuleDetails {
  hasVideo: boolean;
  content: { sections: SectionOutline[] };
  quiz: (QuizSettings & { questionCount: number }) | null;
}

/** The part of a module that a lock withholds. */
export interface Lessons {
  videoUrl: string | null;
  videoThumbnail: string | null;
  captionsUrl: string | null;
  video: { url: string } | null;
  content: { sections: Section[] };
}

/** An item of `GET /api/modules`. */
export interface ModuleSummary extends ModuleOutline {
  locked: boolean;
}

/** `GET /api/modules/{id}`. */
export type ModuleWithLessons = Omit<ModuleSummary, 'content'> & Lessons;
