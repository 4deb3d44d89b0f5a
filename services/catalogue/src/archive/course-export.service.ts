import { type ArchiveEntry, MAIN_COURSE_ID } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { FileService } from '../files/file.service';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { moduleEntries, resourceEntries, withKnownModules } from './course-to-files';

type Emit = (entry: ArchiveEntry) => void;

@Injectable()
export class CourseExportService {
  constructor(
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly files: FileService,
  ) {}

  async exportModule(moduleId: string, emit: Emit): Promise<void> {
    const module = await this.modules.findById(moduleId);
    if (!module) return;
    await emitEach(await moduleEntries(module, (ref) => this.files.find(ref)), emit);
  }

  async exportResources(moduleIds: string[], emit: Emit): Promise<void> {
    const resources = withKnownModules(await this.resources.list(MAIN_COURSE_ID), moduleIds);
    await emitEach(await resourceEntries(resources, (ref) => this.files.find(ref)), emit);
  }
}

/** One by one, since all their text may be more than one packet can hold. */
async function emitEach(entries: ArchiveEntry[], emit: Emit): Promise<void> {
  for (const entry of entries) {
    emit(entry);
    await yieldToEventLoop();
  }
}
