import type { ArchiveEntry, FileRef, InputOf } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { CourseService } from '../courses/course.service';
import { FileService } from '../files/file.service';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { courseEntries, moduleEntries, resourceEntries, withKnownModules } from './course-to-files';

type Emit = (entry: ArchiveEntry) => void;

@Injectable()
export class CourseExportService {
  private readonly findFile = (ref: FileRef) => this.files.find(ref);

  constructor(
    private readonly courses: CourseService,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly files: FileService,
  ) {}

  async exportModule(
    { courseId, moduleId }: InputOf<'catalogue.export-module'>,
    emit: Emit,
  ): Promise<void> {
    const module = await this.modules.findById(moduleId);
    if (module?.courseId !== courseId) return;
    await emitEach(await moduleEntries(module, this.findFile), emit);
  }

  async exportResources(
    { courseId, moduleIds }: InputOf<'catalogue.export-resources'>,
    emit: Emit,
  ): Promise<void> {
    await emitEach(await courseEntries(await this.courses.getById(courseId), this.findFile), emit);
    const resources = withKnownModules(await this.resources.list(courseId), moduleIds);
    await emitEach(await resourceEntries(resources, this.findFile), emit);
  }
}

/** One by one, since all their text may be more than one packet can hold. */
async function emitEach(entries: ArchiveEntry[], emit: Emit): Promise<void> {
  for (const entry of entries) {
    emit(entry);
    await yieldToEventLoop();
  }
}
