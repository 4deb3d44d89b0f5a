import {
  CaseStudyInput,
  TemplateInput,
  ToolInput,
  type PlacedResource,
  type Resource,
} from '@academy/contracts';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { templateFileOwner } from '../files/links';
import { isFileName, readCourseFile } from './course-file';
import type { CourseReader } from './course-reader';
import { readMarkdown } from './read-markdown';
import { readSiteTexts } from './read-site-texts';
import { YamlFile } from './yaml-file';

interface ResourceOptions {
  /** The modules that a template may belong to. */
  moduleIds: Set<string>;
  shipped: CourseReader;
  /** Whether the shipped tools and site texts stand in for those that the course lacks. */
  fillsGaps: boolean;
}

/**
 * Reads and checks all that a course has besides its modules.
 * docs/business/course-files.md has the format.
 */
export async function readResources(
  reader: CourseReader,
  { moduleIds, shipped, fillsGaps }: ResourceOptions,
): Promise<PlacedResource[]> {
  const fallback = fillsGaps ? shipped : undefined;
  const chooseReader = (path: string) => (reader.root.file(path) ? reader : fallback);

  const lists = [
    await readTools(chooseReader('tools.yaml') ?? reader),
    await readCaseStudies(reader),
    await readTemplates(reader, moduleIds),
  ];
  return [
    ...lists.flatMap((list) => list.map((resource, position) => ({ ...resource, position }))),
    ...(await readSiteTexts(chooseReader, shipped)),
  ];
}

/** The items of a file that holds one list. A file that is not there has none. */
async function* readItems(reader: CourseReader, path: string, list: string) {
  const yaml = await YamlFile.read(reader, reader.find(reader.root, path));
  if (!yaml) return;
  for (const item of yaml.items(list)) {
    if (reader.isFull) return;
    yield { ...item, yaml };
    await yieldToEventLoop();
  }
}

async function readTools(reader: CourseReader): Promise<Resource[]> {
  const found: Resource[] = [];
  for await (const { id, fields, yaml, at } of readItems(reader, 'tools.yaml', 'tools')) {
    const value = yaml.input(ToolInput, fields, at);
    if (id && value) found.push({ kind: 'tool', id, value });
  }
  return found;
}

async function readCaseStudies(reader: CourseReader): Promise<Resource[]> {
  const found: Resource[] = [];
  for await (const item of readItems(reader, 'case-studies.yaml', 'caseStudies')) {
    const { id, fields, yaml, at } = item;
    const path = `case-studies/${id}.md`;
    const content = id && (await readMarkdown(reader, { folder: reader.root, path }));
    // The other fields are checked even if the text has a problem.
    const value = yaml.input(CaseStudyInput, { ...fields, content: content ?? '?' }, at);
    if (id && content && value) found.push({ kind: 'case-study', id, value });
  }
  return found;
}

async function readTemplates(reader: CourseReader, moduleIds: Set<string>): Promise<Resource[]> {
  const found: Resource[] = [];
  for await (const { id, fields, yaml, at } of readItems(reader, 'templates.yaml', 'templates')) {
    const { file: name, ...rest } = fields;
    const details = yaml.input(TemplateInput, rest, at);
    const { moduleId } = details ?? rest;
    if (typeof moduleId === 'string' && !moduleIds.has(moduleId)) {
      yaml.report([...at, 'moduleId'], 'Is not a module of this course');
    }
    if (!id) continue;

    const file = await readTemplateFile(reader, id, name, (message) => {
      yaml.report([...at, 'file'], message);
    });
    if (details && file) found.push({ kind: 'template', id, value: { ...details, file } });
  }
  return found;
}

async function readTemplateFile(
  reader: CourseReader,
  id: string,
  name: unknown,
  refuse: (message: string) => void,
) {
  if (!isFileName(name)) {
    refuse('Must name a file in templates');
    return undefined;
  }
  // A folder of its own lets its file have the same name as another template's.
  const hasFolder = reader.root.folder('templates')?.folders.has(id);
  const path = hasFolder ? `templates/${id}/${name}` : `templates/${name}`;
  const source = reader.find(reader.root, path);
  if (!source) {
    refuse(`There is no file ${path}`);
    return undefined;
  }
  const file = await readCourseFile(reader, source, { name, owner: templateFileOwner(id), refuse });
  return file && { id: file.id, name, size: file.size };
}
