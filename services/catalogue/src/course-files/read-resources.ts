import {
  BrandText,
  CaseStudyInput,
  Contact,
  FaqText,
  LandingText,
  LegalText,
  PricingText,
  readInput,
  ServicesText,
  TemplateInput,
  ToolInput,
  type PlacedResource,
  type Resource,
} from '@academy/contracts';
import { OperatorError } from '@academy/platform';
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCourseFile, type CourseFile } from './course-file';
import { faultIn, readMarkdown, YamlFile } from './yaml-file';

export interface CourseFolders {
  course: string;
  /** Stands in for the tools and the site texts, where an operator's course has none. */
  shipped: string;
}

/** Reads and checks all that a course has besides its modules. docs/course.md has the format. */
export function readResources(folders: CourseFolders, moduleIds: string[]) {
  const files: CourseFile[] = [];
  const lists = [
    tools(folders),
    caseStudies(folders.course),
    templates(folders.course, moduleIds, files),
    texts(folders),
  ];
  const resources = lists.flatMap((list) =>
    list.map((resource, position): PlacedResource => ({ ...resource, position })),
  );
  return { resources, files };
}

function ownOrShipped({ course, shipped }: CourseFolders, name: string): string {
  return join(existsSync(join(course, name)) ? course : shipped, name);
}

/** The items of a file that holds one list. A file that is not there has none. */
function itemsIn(path: string, list: string) {
  if (!existsSync(path)) return [];
  const yaml = new YamlFile(path);
  return yaml.items(list).map(({ id, ...fields }, index) => ({
    ...{ id, fields, yaml },
    at: [list, String(index)],
  }));
}

function tools(folders: CourseFolders): Resource[] {
  return itemsIn(ownOrShipped(folders, 'tools.yaml'), 'tools').map(({ id, fields, yaml, at }) => ({
    kind: 'tool',
    id,
    value: yaml.input(ToolInput, fields, at),
  }));
}

function caseStudies(course: string): Resource[] {
  return itemsIn(join(course, 'case-studies.yaml'), 'caseStudies').map(
    ({ id, fields, yaml, at }) => {
      const content = readMarkdown(join(course, 'case-studies', `${id}.md`));
      return {
        kind: 'case-study',
        id,
        value: yaml.input(CaseStudyInput, { ...fields, content }, at),
      };
    },
  );
}

function templates(course: string, moduleIds: string[], files: CourseFile[]): Resource[] {
  return itemsIn(join(course, 'templates.yaml'), 'templates').map(({ id, fields, yaml, at }) => {
    const { file: name, ...rest } = fields;
    const details = yaml.input(TemplateInput, rest, at);
    if (details.moduleId && !moduleIds.includes(details.moduleId)) {
      throw yaml.problem([...at, 'moduleId'], 'Is not a module of this course');
    }

    // A folder of its own lets its file have the same name as another template's.
    const own = join(course, 'templates', id);
    const folder = statSync(own, { throwIfNoEntry: false })?.isDirectory() ? own : dirname(own);
    const place = { folder, name, owner: `template-${id}` };
    const file = readCourseFile(place, (message) => yaml.problem([...at, 'file'], message));
    files.push(file);
    const stored = { id: file.id, name: file.name, size: file.size };
    return { kind: 'template', id, value: { ...details, file: stored } };
  });
}

function texts(folders: CourseFolders): Resource[] {
  function fromYaml<Text extends object>(name: string, type: new () => Text): Text {
    const yaml = new YamlFile(ownOrShipped(folders, `site/${name}.yaml`));
    return yaml.input(type, yaml.fields);
  }
  function legal(name: string): LegalText {
    const path = ownOrShipped(folders, `site/${name}.md`);
    const content = readMarkdown(path);
    try {
      readInput(LegalText, { content });
    } catch (error) {
      throw new OperatorError(`${path}: ${faultIn(error).message}.`);
    }
    // A copy of the shipped text is a sample too, until it is changed.
    return { content, sample: content === readMarkdown(join(folders.shipped, `site/${name}.md`)) };
  }

  return [
    { kind: 'text', id: 'contact', value: fromYaml('contact', Contact) },
    { kind: 'text', id: 'services', value: fromYaml('services', ServicesText) },
    { kind: 'text', id: 'terms', value: legal('terms') },
    { kind: 'text', id: 'privacy', value: legal('privacy') },
    { kind: 'text', id: 'brand', value: fromYaml('brand', BrandText) },
    { kind: 'text', id: 'landing', value: fromYaml('landing', LandingText) },
    { kind: 'text', id: 'pricing', value: fromYaml('pricing', PricingText) },
    { kind: 'text', id: 'faq', value: fromYaml('faq', FaqText) },
  ];
}
