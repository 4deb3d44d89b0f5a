import type { Module, NewResource, PlacedResource } from '@academy/contracts';
import { createHash } from 'node:crypto';
import { moduleFileOwner, templateFileOwner } from '../files/links';

/** The items whose ids are unique in the whole academy. */
export type ItemKind = 'module' | NewResource['kind'];

/** For each kind, from an item's id where it comes from to its id in the course that it goes into. */
export type IdChanges = Record<ItemKind, Map<string, string>>;

const KINDS_BY_PATH: Record<string, ItemKind> = {
  '/module/': 'module',
  '/api/modules/': 'module',
  '/case-studies/': 'case-study',
  '/api/templates/': 'template',
};

/** The start of a path on this site, and not of one on another. */
const LINK = new RegExp(
  String.raw`(?<![\w./-])(${Object.keys(KINDS_BY_PATH).join('|')})([\w-]+)`,
  'g',
);

/** The same for each import of one item into one course, so that a second finds the first's. */
export function deriveId(courseId: string, id: string): string {
  const hash = createHash('sha256').update(`${courseId} ${id}`).digest('hex');
  // Or a copy of a copy would have two such endings.
  const stem = id.replace(/-[\da-f]{8}$/, '').slice(0, 50);
  return `${stem}-${hash.slice(0, 8)}`;
}

/** Gives the items that go into a course their ids there, and makes their links follow. */
export class ItemIds {
  private readonly fileOwners = new Map<string, string>();

  constructor(
    readonly courseId: string,
    readonly changes: IdChanges,
  ) {
    for (const [from, to] of changes.module) {
      this.fileOwners.set(moduleFileOwner(from), moduleFileOwner(to));
    }
    for (const [from, to] of changes.template) {
      this.fileOwners.set(templateFileOwner(from), templateFileOwner(to));
    }
  }

  get(kind: ItemKind, id: string): string {
    return this.changes[kind].get(id) ?? id;
  }

  /** Undefined if the owner is none of these items. */
  findFileOwner(owner: string): string | undefined {
    return this.fileOwners.get(owner);
  }

  placeModule(module: Module): Module {
    const copy = this.relink(module);
    for (const { buildsOn } of copy.content.sections.flatMap(
      (each) => each.exercise?.fields ?? [],
    )) {
      if (buildsOn?.moduleId) buildsOn.moduleId = this.get('module', buildsOn.moduleId);
    }
    return { ...copy, id: this.get('module', module.id), courseId: this.courseId };
  }

  placeResource(source: PlacedResource): PlacedResource {
    const resource = this.relink(source);
    if (resource.kind === 'text') return resource;
    if (resource.kind === 'template' && resource.value.moduleId !== null) {
      resource.value.moduleId = this.get('module', resource.value.moduleId);
    }
    return { ...resource, id: this.get(resource.kind, resource.id) };
  }

  /** A deep copy, in whose texts the links to these items have their new ids. */
  private relink<Item>(item: Item): Item {
    const follow = (link: string, path: string, id: string) => {
      const kind = KINDS_BY_PATH[path];
      return kind ? path + this.get(kind, id) : link;
    };
    return JSON.parse(JSON.stringify(item), (_, value: unknown) =>
      typeof value === 'string' ? value.replace(LINK, follow) : value,
    ) as Item;
  }
}
