import type { Note } from '@academy/api-types';

export const aNote = (changes: Partial<Note> = {}): Note => ({
  id: 'first',
  courseId: 'main',
  moduleId: 'basics',
  sectionId: 'rules',
  highlight: null,
  text: 'Ask Ana.',
  version: 1,
  createdAt: '2027-03-02T09:00:00.000Z',
  ...changes,
});

export const aQuote = (exact: string, prefix = '', suffix = '') => ({ exact, prefix, suffix });
