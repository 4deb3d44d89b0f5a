import { Highlighter } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { NOTES_KEY } from '../../shared/notes/notes-key';

const NotesPage = lazy(() => import('./notes-page'));

export const notesFeature: FeatureDefinition = {
  routes: [{ path: '/notes', access: 'signed-in', isAboutCourse: true, element: <NotesPage /> }],
  navigation: [{ label: 'Notes', to: '/notes', icon: Highlighter, menus: { account: 45 } }],
  // A note goes with its module to another course.
  refreshes: [{ queryKey: NOTES_KEY, on: ['notes', 'modules'] }],
};
