import {
  PUBLIC_FILES,
  type ArchiveEntry,
  type Module,
  type PlacedResource,
} from '@academy/contracts';
import { extname } from 'node:path';
import { stringify } from 'yaml';
import type { FileDetails } from '../files/files';
import { MEDIA_FIELDS, moduleFileLink, templateLink } from '../files/links';

export interface Course {
  modules: Module[];
  resources: PlacedResource[];
}

type FileBehind = (link: string) => Promise<FileDetails | undefined>;

const placeOf = ({ owner, id, size }: FileDetails) => ({ owner, fileId: id, size });

const yaml = (fields: object) =>
  stringify(fields, {
    lineWidth: 100,
    aliasDuplicateObjects: false,
    // Without these two, a line that has only spaces in it is read back as something else.
    blockQuote: false,
    doubleQuotedAsJSON: true,
  });

/** As the course files' reader would give it back. */
export const asRead = (markdown: string) =>
  markdown
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF+/, '')
    .trimEnd();
const markdown = (text: string) => `${asRead(text)}\n`;

/** Disks take names of 255 bytes, and do not agree on how accents are spelled. */
export function portable(name: string): string {
  const extension = extname(name);
  const stem = name.slice(0, name.length - extension.length).normalize('NFC');
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(240));
  return stem.slice(0, read) + extension;
}

/** A database keeps fields in an order of its own, and an archive should not depend on that. */
function ordered(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(ordered);
  if (typeof value !== 'object' || value === null) return value;
  const rank = (name: string) => ['title', 'name', 'question', 'id'].indexOf(name);
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, each]) => (each ?? null) !== null)
      .sort(([a], [b]) => rank(b) - rank(a) || (a < b ? -1 : 1))
      .map(([name, each]) => [name, ordered(each)]),
  );
}
const fields = (value: object) => yaml(ordered(value) as object);

async function moduleEntries(module: Module, behind: FileBehind): Promise<ArchiveEntry[]> {
  const { id, version, content, quiz, ...details } = module;
  const entries: ArchiveEntry[] = [];

  for (const field of MEDIA_FIELDS) {
    const link = details[field];
    const file = link?.startsWith(moduleFileLink(id, '')) ? await behind(link) : undefined;
    if (!file) continue;
    details[field] = portable(file.name);
    entries.push([portable(file.name), placeOf(file)]);
  }
  const sections = content.sections.map(({ content, ...section }) => {
    if (asRead(content) === '') return { ...section, content: '' };
    entries.push([`${section.id}.md`, markdown(content)]);
    return section;
  });

  entries.push(['module.yaml', fields(details) + fields({ sections })]);
  if (quiz) entries.push(['quiz.yaml', fields(quiz)]);
  return entries.map(([name, content]) => [`modules/${id}/${name}`, content]);
}

async function resourceEntries({ resources }: Course, behind: FileBehind): Promise<ArchiveEntry[]> {
  const entries: ArchiveEntry[] = [];
  const lists = { tools: [] as object[], caseStudies: [] as object[], templates: [] as object[] };

  for (const { kind, id, value } of resources) {
    if (kind === 'tool') {
      lists.tools.push({ id, ...value });
    } else if (kind === 'case-study') {
      const { content, ...details } = value;
      lists.caseStudies.push({ id, ...details });
      entries.push([`case-studies/${id}.md`, markdown(content)]);
    } else if (kind === 'template') {
      const file = await behind(templateLink(id));
      if (!file) throw new Error(`The file of the template ${id} is gone`);
      const name = portable(file.name);
      const path = `templates/${name}`;
      const isTaken = entries.some(([other]) => other.toLowerCase() === path.toLowerCase());
      lists.templates.push({ id, ...value, file: name });
      entries.push([isTaken ? `templates/${id}/${name}` : path, placeOf(file)]);
    } else {
      entries.push(
        'content' in value
          ? [`site/${id}.md`, markdown(value.content)]
          : [`site/${id}.yaml`, fields(value)],
      );
    }
  }
  return [
    ...entries,
    ['tools.yaml', fields({ tools: lists.tools })],
    ['case-studies.yaml', fields({ caseStudies: lists.caseStudies })],
    ['templates.yaml', fields({ templates: lists.templates })],
  ];
}

/** An uploaded picture's link is made from its bytes, so links need no change, wherever they are. */
async function pictureEntries(course: Course, behind: FileBehind): Promise<ArchiveEntry[]> {
  const entries: ArchiveEntry[] = [];
  for (const link of new Set(JSON.stringify(course).match(/\/api\/files\/[\da-f]{64}/g))) {
    const file = await behind(link);
    if (file?.owner !== PUBLIC_FILES) continue;
    entries.push([`pictures/${file.id}${extname(file.name)}`, placeOf(file)]);
  }
  return entries;
}

/** The files that `readCourse` would read as this course, by their paths. */
export async function courseToFiles(course: Course, behind: FileBehind): Promise<ArchiveEntry[]> {
  const entries = [
    ...(await resourceEntries(course, behind)),
    ...(await pictureEntries(course, behind)),
  ];
  for (const module of course.modules) entries.push(...(await moduleEntries(module, behind)));
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}
