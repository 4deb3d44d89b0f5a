import { isSlug, type Module } from '@academy/contracts';
import { sha256, UnreadableFileError } from '@academy/platform';
import type { CourseReader } from '../course-files/course-reader';
import type { Folder } from '../course-files/folder';
import { moduleFolders } from '../course-files/module-folders';
import { COURSE_FILE } from '../course-files/read-course-content';
import type { ModuleFolder } from '../course-files/read-module';
import { SITE_TEXT_PATHS } from '../course-files/read-site-texts';
import { YamlFile } from '../course-files/yaml-file';
import { slugify } from '../resources/slugify';

export type KnownModule = Pick<Module, 'id' | 'title'>;

const COURSE_PATHS = [
  COURSE_FILE,
  'tools.yaml',
  'templates.yaml',
  'case-studies.yaml',
  ...SITE_TEXT_PATHS.values(),
];

const isModule = (folder: Folder) => folder.file('module.yaml') !== undefined;
const isCourse = (folder: Folder) =>
  COURSE_PATHS.some((path) => folder.file(path)) ||
  folder.folder('modules')?.subfolders().some(isModule);

/** The course's own folder, inside any that it was zipped in. */
export function findRoot(top: Folder): Folder {
  const folders = top.withDescendants();
  const root = folders.find(isCourse) ?? (folders.some(isModule) ? top : undefined);
  if (root) return root;

  const zipped = folders.flatMap((each) => each.list()).find(([name]) => /\.zip$/i.test(name));
  const hint = zipped ? ` Unzip it, and import the ${zipped[0]} that it holds.` : '';
  throw new UnreadableFileError(
    null,
    `The archive has no course in it: there is no module.yaml.${hint}`,
  );
}

/** Those in `modules`, and those that were zipped without that folder. */
export async function findModules(reader: CourseReader, known: KnownModule[]) {
  const found = moduleFolders(reader);
  const modules = reader.root.folder('modules');
  const listed = new Set(found.map(({ folder }) => folder));

  for (const folder of reader.root.withDescendants().filter(isModule)) {
    if (listed.has(folder) || (listed.size > 0 && folder !== modules)) continue;
    const isNamed = folder.name !== '' && folder !== modules;
    found.push({
      folder,
      id: isNamed ? toModuleId(folder.name) : await idByTitle(reader, folder, known),
    });
  }
  reportSharedIds(reader, found);
  return found;
}

const toModuleId = (name: string) => (isSlug(name) ? name : slugify(name) || hashedId(name));
const hashedId = (name: string) => `module-${sha256(name).replace(/\W/g, '').slice(0, 8)}`;

/** A module's bare files have no folder to name them, so they are the module that has their title. */
async function idByTitle(reader: CourseReader, folder: Folder, known: KnownModule[]) {
  const file = folder.file('module.yaml');
  const written = (await YamlFile.read(reader, file))?.fields.title;
  const title = typeof written === 'string' ? written.trim() : '';

  const [namesake, other] = known.filter((each) => each.title === title);
  if (other) {
    const problem = "Several modules have this title. Zip the files in a folder named by one's id";
    reader.report(file?.path ?? '', null, problem);
  }
  const id = slugify(title);
  return namesake?.id ?? (id && known.every((each) => each.id !== id) ? id : hashedId(title));
}

function reportSharedIds(reader: CourseReader, modules: ModuleFolder[]): void {
  const ids = new Set<string>();
  for (const { id, folder } of modules) {
    if (ids.has(id)) {
      reader.report(folder.path.slice(0, -1), null, `Another folder is the module ${id} too`);
    }
    ids.add(id);
  }
}
