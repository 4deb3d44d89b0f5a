import type { Settings } from '@academy/platform';
import { fileURLToPath } from 'node:url';

// This file and the bundle that holds it are both two folders below the root.
const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const WEB_ROOT = fromRoot('dist/web');

/** The operator's course, or else the shipped one. */
export const courseDirOf = ({ COURSE_DIR }: Settings) =>
  COURSE_DIR ?? fromRoot('services/catalogue/content');
