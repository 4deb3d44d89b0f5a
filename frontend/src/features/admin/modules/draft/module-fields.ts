import type { Goal } from '@academy/contracts';
import type { Draft } from './draft';

export const LABELS: Record<Exclude<keyof Draft, 'sections' | 'questions'>, string> = {
  title: 'Title',
  description: 'Description',
  category: 'Category',
  difficulty: 'Difficulty',
  status: 'Status',
  estimatedMinutes: 'Estimated minutes',
  moduleNumber: 'Module number',
  preview: 'Free preview',
  objectives: 'Learning objectives',
  goals: 'Goals it serves',
  skills: 'Skills it teaches',
  imageUrl: 'Image URL',
  videoUrl: 'Video URL',
  videoThumbnail: 'Video thumbnail',
  captionsUrl: 'Captions',
  passingScore: 'Passing score (%)',
  timeLimit: 'Time limit (minutes)',
  shuffleOptions: 'Shuffle the options',
};

export const GOAL_LABELS: Record<Goal, string> = {
  more_leads: 'More leads',
  more_conversions: 'More conversions',
  keep_customers: 'Keep customers',
  better_support: 'Better support',
  save_time: 'Save time',
  better_decisions: 'Better decisions',
  prove_roi: 'Prove ROI',
  lead_adoption: 'Lead adoption',
};
