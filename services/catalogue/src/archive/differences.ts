import type { Course, CourseChange, Module, PlacedResource, Resource } from '@academy/contracts';
import { isDeepStrictEqual } from 'node:util';
import type { CourseContent } from '../courses/course-content';
import { applyChanges } from '../courses/course.decider';
import { normalizeMarkdown, toPortableName } from './course-to-files';

type Item = Course | Module | Resource['value'];

/** Without what files cannot keep: versions, empty fields, and space at the end of a lesson. */
function toComparable(item: Item): unknown {
  const kept = {
    ...item,
    ...('file' in item && { file: { ...item.file, name: toPortableName(item.file.name) } }),
    // Markdown has no place for a legal text's mark.
    ...('content' in item && { sample: null }),
  };
  return JSON.parse(
    JSON.stringify(kept, (name, value: unknown) => {
      if (value === null || name === 'version') return undefined;
      return name === 'content' && typeof value === 'string' ? normalizeMarkdown(value) : value;
    }),
  );
}

function detectChange(before: Item | undefined, after: Item) {
  if (!before) return 'added';
  return isDeepStrictEqual(toComparable(before), toComparable(after)) ? undefined : 'changed';
}

const TEXT_TITLES = {
  brand: 'Name, logo and colour',
  contact: 'Contact addresses',
  faq: 'FAQ',
  landing: 'Landing page',
  pricing: 'Pricing page',
  privacy: 'Privacy policy',
  services: 'Services page',
  terms: 'Terms',
};

function getResourceTitle({ kind, id, value }: Resource): string {
  if (kind === 'text') return TEXT_TITLES[id];
  return kind === 'tool' ? value.name : value.title;
}

const countMissing = (before: { id: string }[], after: { id: string }[]) =>
  before.filter(({ id }) => !after.some((each) => each.id === id)).length;

export function courseChange(
  id: string,
  before: Course | undefined,
  content: CourseContent,
): CourseChange | undefined {
  const item = { kind: 'course', id, title: content.title } as const;
  if (!before) return { ...item, change: 'added' };

  const after = applyChanges(before, content);
  const change = detectChange(before, after);
  const removes = {
    skills: countMissing(before.skills, after.skills),
    goals: countMissing(before.goals, after.goals),
    questions: countMissing(before.assessment.questions, after.assessment.questions),
  };
  return change && { ...item, change, removes };
}

export function moduleChange(before: Module | undefined, after: Module): CourseChange | undefined {
  const change = detectChange(before, after);
  return change && { kind: 'module', id: after.id, title: after.title, change };
}

const toResourceKey = ({ kind, id }: Resource) => `${kind} ${id}`;

/** Items keep their positions, and new ones go last, unless that is not the archive's order. */
function assignPositions(
  current: Map<string, PlacedResource>,
  next: PlacedResource[],
): PlacedResource[] {
  const end = [...current.values()].reduce((last, { position }) => Math.max(last, position), 0) + 1;

  return [...new Set(next.map(({ kind }) => kind))].flatMap((kind) => {
    const own = next.filter((each) => each.kind === kind);
    const kept = own.map((each, index) => {
      return { ...each, position: current.get(toResourceKey(each))?.position ?? end + index };
    });
    const inOrder = kept.toSorted((a, b) => a.position - b.position || (a.id < b.id ? -1 : 1));
    return kind === 'text' || isDeepStrictEqual(inOrder, kept) ? kept : own;
  });
}

/** What an import would add, change or move. Nothing is ever removed by one. */
export function resourceChanges(
  current: PlacedResource[],
  next: PlacedResource[],
): { resource: PlacedResource; change: CourseChange }[] {
  const stored = new Map(current.map((each) => [toResourceKey(each), each]));

  const changes = [];
  for (const resource of assignPositions(stored, next)) {
    const { kind, id, value, position } = resource;
    const before = stored.get(toResourceKey(resource));
    const isMoved = before?.position !== position;
    const change: CourseChange['change'] | undefined =
      detectChange(before?.value, value) ?? (isMoved ? 'moved' : undefined);
    if (change)
      changes.push({ resource, change: { kind, id, title: getResourceTitle(resource), change } });
  }
  return changes;
}
