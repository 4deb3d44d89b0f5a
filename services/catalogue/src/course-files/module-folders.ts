import { isSlug, SLUG_MESSAGE } from '@academy/contracts';
import type { CourseReader } from './course-reader';
import type { Folder } from './folder';
import type { ModuleFolder } from './read-module';

/** One that has only pictures or videos is shared by the modules, and is none itself. */
const hasTexts = (folder: Folder) => folder.list().some(([name]) => /\.(md|ya?ml)$/i.test(name));

/** The folders in the course's `modules`. Each one's name is its module's id. */
export function moduleFolders(reader: CourseReader): ModuleFolder[] {
  const folders = reader.root.folder('modules')?.subfolders() ?? [];
  return folders.filter(hasTexts).map((folder) => {
    if (!isSlug(folder.name)) {
      reader.report(folder.path.slice(0, -1), null, `The folder's name: ${SLUG_MESSAGE}`);
    }
    return { id: folder.name, folder };
  });
}
