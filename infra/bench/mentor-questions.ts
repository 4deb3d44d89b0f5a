import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const EVALUATION_FOLDER = 'services/mentor/evaluation';

export interface LabelledQuestion {
  question: string;
  /** Those that answer it. None, if the course does not cover it. */
  modules: string[];
  /** A few words from each passage that answers it. */
  evidence?: string[];
  kind?: 'near-miss' | 'unrelated';
}

export const loadQuestions = (file: string) =>
  parse(readFileSync(file, 'utf8')) as LabelledQuestion[];
