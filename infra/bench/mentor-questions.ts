import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export interface LabelledQuestion {
  question: string;
  /** Those that answer it. None, if the course does not cover it. */
  modules: string[];
  kind?: 'everyday' | 'business';
}

export const loadQuestions = (half: 'tuning' | 'held-out') =>
  parse(readFileSync(`services/mentor/evaluation/${half}.yaml`, 'utf8')) as LabelledQuestion[];
