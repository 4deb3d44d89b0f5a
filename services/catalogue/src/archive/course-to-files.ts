import {
  PUBLIC_FILES,
  type ArchiveEntry,
  type Course,
  type FileRef,
  type Module,
  type PlacedResource,
} from '@academy/contracts';
import { extname } from 'node:path';
import { stringify } from 'yaml';
import { replacePictureAddresses } from '../course-files/picture-addresses';
import { COURSE_FILE } from '../course-files/read-course-content';
import { toCourseContent } from '../courses/course-content';
import type { FileDetails } from '../files/file.repository';
import { getExtension, typeByName } from '../files/formats';
import {
  MEDIA_FIELDS,
  moduleFileLink,
  parseFileLink,
  findPublicFileIds,
  templateFileOwner,
} from '../files/links';

type FindFile = (ref: FileRef) => Promise<FileDetails | undefined>;

const toFileSource = ({ owner, id, size }: FileDetails) => ({ owner, fileId: id, size });

const stringifyYaml = (fields: object) =>
  stringify(fields, {
    lineWidth: 100,
    aliasDuplicateObjects: false,
    // Without these two, a line that has only spaces in it is read back as something else.
    blockQuote: false,
    doubleQuotedAsJSON: true,
  });

/** As the course files' reader would give it back. */
export const normalizeMarkdown = (markdown: string) =>
  markdown
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF+/, '')
    .trimEnd();

/** Disks take names of 255 bytes, and do not agree on how accents are spelled. */
export function toPortableName(name: string): string {
  const extension = extname(name);
  const stem = name.slice(0, name.length - extension.length).normalize('NFC');
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(240));
  return stem.slice(0, read) + extension;
}

/** A database keeps fields in an order of its own, and an archive should not depend on that. */
function sortFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sortFields);
  if (typeof value !== 'object' || value === null) return value;
  const rank = (name: string) => ['title', 'name', 'question', 'id'].indexOf(name);
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, each]) => (each ?? null) !== null)
      .sort(([a], [b]) => rank(b) - rank(a) || (a < b ? -1 : 1))
      .map(([name, each]) => [name, sortFields(each)]),
  );
}
const toYaml = (value: object) => stringifyYaml(sortFields(value) as object);

/** The file that would be read as this course's own fields, with its artwork. */
export async function courseEntries(course: Course, findFile: FindFile): Promise<ArchiveEntry[]> {
  // An import keeps a field that the file leaves out, so the lack of artwork must be said.
  const content = { ...toCourseContent(course), imageUrl: course.imageUrl ?? '' };
  return [[COURSE_FILE, toYaml(content)], ...(await publicPictures(content, findFile))];
}

/** The files that would be read as this module, with the public pictures that it links to. */
export async function moduleEntries(module: Module, findFile: FindFile): Promise<ArchiveEntry[]> {
  const { id, courseId, version, content, quiz, ...details } = module;
  const entries: ArchiveEntry[] = [];
  const findOwnFile = async (link?: string | null) => {
    const ref = link?.startsWith(moduleFileLink(id, '')) ? parseFileLink(link) : undefined;
    return ref && findFile(ref);
  };

  // By their paths, so that an editor shows them.
  const pictureIds = new Map<string, string>();
  const withPicturePaths = (markdown: string) =>
    replacePictureAddresses(markdown, async ({ address, isEmbed }) => {
      const file = isEmbed ? undefined : await findOwnFile(address);
      if (!file?.type.startsWith('image/')) return undefined;
      const isFree = (pictureIds.get(file.name.toLowerCase()) ?? file.id) === file.id;
      const path = isFree && hasPlainName(file) ? file.name : picturePath(file);
      pictureIds.set(path.toLowerCase(), file.id);
      entries.push([path, toFileSource(file)]);
      return path;
    });

  const sections = [];
  for (const { content: lesson, exercise, quickQuestions, ...section } of content.sections) {
    if (exercise) {
      const brief = await withPicturePaths(exercise.brief);
      const example = await withPicturePaths(exercise.example);
      entries.push([`${section.id}.exercise.yaml`, toYaml({ ...exercise, brief, example })]);
    }
    if (quickQuestions) {
      entries.push([`${section.id}.questions.yaml`, toYaml({ questions: quickQuestions })]);
    }
    const isEmpty = normalizeMarkdown(lesson) === '';
    sections.push(isEmpty ? { ...section, content: '' } : section);
    if (isEmpty) continue;
    entries.push([`${section.id}.md`, `${await withPicturePaths(normalizeMarkdown(lesson))}\n`]);
  }

  const taken = new Map(entries.map(([path]) => [path.toLowerCase(), '']));
  for (const field of MEDIA_FIELDS) {
    const file = await findOwnFile(details[field]);
    if (!file) continue;
    const name = toPortableName(file.name);
    const isFree = (taken.get(name.toLowerCase()) ?? file.id) === file.id;
    if (isFree) taken.set(name.toLowerCase(), file.id);
    details[field] = isFree ? name : `${field}.files/${name}`;
    entries.push([details[field], toFileSource(file)]);
  }

  entries.push(['module.yaml', toYaml(details) + toYaml({ sections })]);
  if (quiz) entries.push(['quiz.yaml', toYaml(quiz)]);
  return [
    ...entries.map(([name, content]): ArchiveEntry => [`modules/${id}/${name}`, content]),
    ...(await publicPictures(module, findFile)),
  ];
}

/** A template outlives its module, but files can name only a module that is there. */
export function withKnownModules(resources: PlacedResource[], moduleIds: string[]) {
  const known = new Set(moduleIds);
  return resources.map((each): PlacedResource =>
    each.kind === 'template' && !known.has(each.value.moduleId ?? '')
      ? { ...each, value: { ...each.value, moduleId: null } }
      : each,
  );
}

/** The files that would be read as these tools, case studies, templates and site texts. */
export async function resourceEntries(
  resources: PlacedResource[],
  findFile: FindFile,
): Promise<ArchiveEntry[]> {
  const entries: ArchiveEntry[] = [];
  const lists = { tools: [] as object[], caseStudies: [] as object[], templates: [] as object[] };
  const templateNames = new Set<string>();

  for (const { kind, id, value } of resources) {
    if (kind === 'tool') {
      lists.tools.push({ id, ...value });
    } else if (kind === 'case-study') {
      const { content, ...details } = value;
      lists.caseStudies.push({ id, ...details });
      entries.push([`case-studies/${id}.md`, `${normalizeMarkdown(content)}\n`]);
    } else if (kind === 'template') {
      const file = await findFile({ owner: templateFileOwner(id), fileId: value.file.id });
      if (!file) throw new Error(`The file of the template ${id} is gone`);
      const name = toPortableName(value.file.name);
      const isTaken = templateNames.has(name.toLowerCase());
      templateNames.add(name.toLowerCase());
      lists.templates.push({ id, ...value, file: name });
      entries.push([isTaken ? `templates/${id}/${name}` : `templates/${name}`, toFileSource(file)]);
    } else if ('content' in value) {
      entries.push([`site/${id}.md`, `${normalizeMarkdown(value.content)}\n`]);
    } else {
      entries.push([`site/${id}.yaml`, toYaml(value)]);
    }
  }
  return [
    ...entries.sort(([a], [b]) => (a < b ? -1 : 1)),
    ['tools.yaml', toYaml({ tools: lists.tools })],
    ['case-studies.yaml', toYaml({ caseStudies: lists.caseStudies })],
    ['templates.yaml', toYaml({ templates: lists.templates })],
    ...(await publicPictures(resources, findFile)),
  ];
}

/** It needs no escaping in Markdown, and says what the file is. */
const hasPlainName = ({ name, type }: FileDetails) =>
  /^[\w-]{1,100}\.\w+$/.test(name) && typeByName(name) === type;

const picturePath = ({ id, type }: FileDetails) => `pictures/${id}.${getExtension(type)}`;

/** An uploaded picture's link is made from its bytes, so links need no change, wherever they are. */
async function publicPictures(item: object, findFile: FindFile): Promise<ArchiveEntry[]> {
  const entries: ArchiveEntry[] = [];
  for (const id of [...findPublicFileIds(JSON.stringify(item))].sort()) {
    const file = await findFile({ owner: PUBLIC_FILES, fileId: id });
    if (file) entries.push([picturePath(file), toFileSource(file)]);
  }
  return entries;
}
