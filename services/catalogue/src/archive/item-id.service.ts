import { conflict, type ResourceEvent, type ResourceRef } from '@academy/contracts';
import { EventLog } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { ModuleService } from '../modules/module.service';
import { resourceStream } from '../resources/resource.decider';
import { ItemIdRepository } from './item-id.repository';
import { deriveId, ItemIds, type ItemKind } from './item-ids';

const KINDS: ItemKind[] = ['module', 'tool', 'case-study', 'template'];

/** Keeps an import or a copy from touching another course's items, whose ids it may well have. */
@Injectable()
export class ItemIdService {
  constructor(
    private readonly repository: ItemIdRepository,
    private readonly events: EventLog,
    private readonly modules: ModuleService,
  ) {}

  /** An item keeps its id, unless another course has or had an item with it. */
  async assign(courseId: string, moduleIds: string[], resources: ResourceRef[]): Promise<ItemIds> {
    const assignResources = (kind: ItemKind) => {
      const ids = resources.filter((each) => each.kind === kind).map(({ id }) => id);
      return this.assignKind(courseId, kind, ids);
    };
    return new ItemIds(courseId, {
      module: await this.assignKind(courseId, 'module', moduleIds),
      tool: await assignResources('tool'),
      'case-study': await assignResources('case-study'),
      template: await assignResources('template'),
    });
  }

  /** An item may have been moved or imported into another course since the ids were assigned. */
  async refuseTaken({ courseId, changes }: ItemIds): Promise<void> {
    for (const kind of KINDS) {
      const holders = await this.repository.findCourseIds(kind, [...changes[kind].values()]);
      if ([...holders.values()].every((holder) => holder === courseId)) continue;
      throw conflict('courses_changed', 'The courses were changed meanwhile. Please try again.');
    }
  }

  private async assignKind(courseId: string, kind: ItemKind, ids: string[]) {
    const assigned = new Map<string, string>();
    const originals = new Set(ids);

    let candidates = ids.map((id) => ({ from: id, to: id }));
    while (candidates.length > 0) {
      const holders = await this.findLastCourseIds(
        kind,
        candidates.map(({ to }) => to),
      );
      const refused = [];
      for (const { from, to } of candidates) {
        const isAnothers = to !== from && originals.has(to);
        if (!isAnothers && (holders.get(to) ?? courseId) === courseId) assigned.set(from, to);
        else refused.push({ from, to: deriveId(courseId, to) });
      }
      candidates = refused;
    }
    return assigned;
  }

  /** A deleted item counts too: it would come back with its history and its files. */
  private async findLastCourseIds(kind: ItemKind, ids: string[]): Promise<Map<string, string>> {
    const courseIds = await this.repository.findCourseIds(kind, ids);
    const absent = ids.filter((id) => !courseIds.has(id));

    if (kind === 'module') {
      for (const id of absent) {
        const courseId = await this.modules.findLastCourseId(id);
        if (courseId !== undefined) courseIds.set(id, courseId);
      }
    } else {
      const streams = absent.map((id) => resourceStream({ kind, id }).name);
      for (const { data } of await this.events.readLastEvents<ResourceEvent>(streams)) {
        courseIds.set(data.id, data.courseId);
      }
    }
    return courseIds;
  }
}
