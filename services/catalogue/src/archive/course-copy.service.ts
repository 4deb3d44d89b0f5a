import {
  conflict,
  MAX_COURSE_TITLE,
  MAX_MODULE_NUMBER,
  type Course,
  type FileRef,
  type InputOf,
  type RequestContext,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { toCourseContent } from '../courses/course-content';
import { CourseService } from '../courses/course.service';
import { FileService, type NewFile } from '../files/file.service';
import { findModuleFiles, templateFileOwner } from '../files/links';
import { sizeProblem } from '../modules/module-size';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { isAcademyText } from '../resources/resource.view';
import { withKnownModules } from './course-to-files';
import { ItemIdService } from './item-id.service';
import type { ItemIds } from './item-ids';
import { StagedImportService } from './staged-import.service';

const toCopyTitle = (title: string) =>
  `Copy of ${title}`
    .slice(0, MAX_COURSE_TITLE)
    .replace(/\p{Cs}$/u, '')
    .trimEnd();

/** A copy is staged as an import is, so it is made whole or not at all, however large it is. */
@Injectable()
export class CourseCopyService {
  constructor(
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly files: FileService,
    private readonly itemIds: ItemIdService,
    private readonly staged: StagedImportService,
  ) {}

  async copy(
    { courseId: sourceId, title }: InputOf<'catalogue.copy-course'>,
    context: RequestContext,
  ): Promise<Course> {
    const source = await this.courses.getById(sourceId);
    const moduleIds = (await this.modules.list(sourceId)).map(({ id }) => id);
    const resources = (await this.resources.list(sourceId))
      .filter((each) => !isAcademyText(each))
      .map(({ author, courseId, ...resource }) => resource);

    const courseId = randomUUID();
    const ids = await this.itemIds.assign(courseId, moduleIds, resources);
    const course = {
      ...toCourseContent(source),
      title: title ?? toCopyTitle(source.title),
      status: 'draft' as const,
      access: source.access,
    };

    await this.staged.run(async (importId) => {
      await this.staged.stage(importId, { courseId, course, isNew: true });
      const { copiedIds, linked } = await this.stageModules(importId, moduleIds, ids);

      for (const resource of withKnownModules(resources, copiedIds)) {
        await this.staged.stage(importId, { courseId, resource: ids.placeResource(resource) });
        linked.push(...findModuleFiles(resource));
        if (resource.kind !== 'template') continue;
        linked.push({ owner: templateFileOwner(resource.id), fileId: resource.value.file.id });
      }
      await this.staged.apply(
        importId,
        { ids, files: await this.listCopies(linked, ids) },
        context,
      );
    });
    return this.courses.getById(courseId);
  }

  /** Gives the ids of those that were still there, and the files that they link to. */
  private async stageModules(importId: string, moduleIds: string[], ids: ItemIds) {
    const copiedIds: string[] = [];
    const linked: FileRef[] = [];
    let lastNumber = -1;

    for (const moduleId of moduleIds) {
      const source = await this.modules.findById(moduleId);
      if (!source) continue;
      // Modules that share a number are in order of age, and the copies are all of one age.
      lastNumber = Math.min(Math.max(source.moduleNumber, lastNumber + 1), MAX_MODULE_NUMBER);
      const module = { ...ids.placeModule(source), moduleNumber: lastNumber };

      const problem = sizeProblem(module);
      if (problem) throw conflict('module_too_large', `“${module.title}”: ${problem}.`);
      await this.staged.stage(importId, { courseId: ids.courseId, module });
      copiedIds.push(moduleId);
      linked.push(...findModuleFiles(source));
    }
    return { copiedIds, linked };
  }

  private async listCopies(linked: FileRef[], ids: ItemIds): Promise<NewFile[]> {
    const copies = new Map<string, NewFile>();
    for (const ref of linked) {
      const owner = ids.findFileOwner(ref.owner);
      const file = owner === undefined ? undefined : await this.files.find(ref);
      if (owner === undefined || !file) continue;
      copies.set(`${owner} ${file.id}`, { ...file, owner, read: () => this.files.readBytes(ref) });
    }
    return [...copies.values()];
  }
}
