import type { ArchiveEntry, CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { setImmediate as breathe } from 'node:timers/promises';
import { Files } from '../files/file.service';
import { Pieces } from '../uploads/upload-piece.service';
import { Modules } from '../modules/module.service';
import { Resources } from '../resources/resource.service';
import { CourseImporter } from './course-import.service';
import { moduleEntries, resourceEntries, withKnownModules } from './course-to-files';

/** The whole course as files, to and from a ZIP. */
@Controller()
export class ArchiveController {
  constructor(
    private readonly modules: Modules,
    private readonly resources: Resources,
    private readonly files: Files,
    private readonly pieces: Pieces,
    private readonly importer: CourseImporter,
  ) {}

  @HandleCall('catalogue.export-module')
  async exportModule({ input, emit }: CallRequest<'catalogue.export-module'>) {
    const module = await this.modules.find(input.moduleId);
    if (module) await emitAll(await moduleEntries(module, this.behind), emit);
  }

  @HandleCall('catalogue.export-resources')
  async exportResources({ input, emit }: CallRequest<'catalogue.export-resources'>) {
    const resources = withKnownModules(await this.resources.inOrder(), input.moduleIds);
    await emitAll(await resourceEntries(resources, this.behind), emit);
  }

  @HandleCall('catalogue.import-course')
  async import(request: CallRequest<'catalogue.import-course'>) {
    const archive = await this.pieces.open(request.input.uploadId);
    const report = await this.importer.import(archive, request.input, request);
    if (report.applied) await this.pieces.discard(request.input.uploadId);
    return report;
  }

  private readonly behind = (link: string) => this.files.behind(link);
}

/** All their text may be more than one packet can hold. */
async function emitAll(entries: ArchiveEntry[], emit: (entry: ArchiveEntry) => void) {
  for (const entry of entries) {
    emit(entry);
    await breathe();
  }
}
