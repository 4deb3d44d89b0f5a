import type { Note } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasStatus } from '../../shared/api/errors';
import { inCourse } from '../../shared/course/current-course';
import { NOTES_KEY } from '../../shared/notes/notes-key';
import type { Draft } from './draft';

export const courseNotesQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...NOTES_KEY, 'course', courseId],
    queryFn: () => api.get('/api/notes', { query: inCourse(courseId) }),
  });

export const moduleNotesQuery = (moduleId: string) =>
  queryOptions({
    queryKey: [...NOTES_KEY, 'module', moduleId],
    queryFn: () => api.get('/api/notes', { query: { moduleId } }),
  });

export const refreshNotes = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: NOTES_KEY });

const addNote = ({ moduleId, sectionId, highlight, text }: Draft) =>
  api.post('/api/modules/{id}/sections/{sectionId}/notes', {
    path: { id: moduleId, sectionId },
    body: { highlight, text },
  });

async function sendDraft(draft: Draft): Promise<Note> {
  const { id, text, version } = draft;
  if (version === null) return addNote(draft);
  try {
    return await api.put('/api/notes/{id}', { path: { id }, body: { text, version } });
  } catch (error) {
    // It was deleted in another tab, but the learner still wants these words.
    if (hasStatus(error, 404)) return addNote(draft);
    throw error;
  }
}

export async function saveNote(client: QueryClient, draft: Draft): Promise<void> {
  const note = await sendDraft(draft);
  for (const { queryKey } of [courseNotesQuery(note.courseId), moduleNotesQuery(note.moduleId)]) {
    client.setQueryData(queryKey, (notes) => notes && replaceOrAppend(notes, note));
  }
  void refreshNotes(client);
}

export async function deleteNote(client: QueryClient, id: string): Promise<void> {
  try {
    await api.delete('/api/notes/{id}', { path: { id } });
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
  }
  client.setQueriesData<Note[]>({ queryKey: NOTES_KEY }, (notes) =>
    notes?.filter((note) => note.id !== id),
  );
  void refreshNotes(client);
}

function replaceOrAppend(notes: Note[], note: Note): Note[] {
  const index = notes.findIndex(({ id }) => id === note.id);
  return index < 0 ? [...notes, note] : notes.with(index, note);
}
