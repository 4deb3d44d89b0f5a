import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CourseExportService } from './course-export.service';
import { CourseImportService } from './course-import.service';

/** The whole course as files, to and from a ZIP. */
@Controller()
export class ArchiveController {
  constructor(
    private readonly exports: CourseExportService,
    private readonly imports: CourseImportService,
  ) {}

  @HandleCall('catalogue.export-module')
  exportModule({ input, emit }: CallRequest<'catalogue.export-module'>) {
    return this.exports.exportModule(input.moduleId, emit);
  }

  @HandleCall('catalogue.export-resources')
  exportResources({ input, emit }: CallRequest<'catalogue.export-resources'>) {
    return this.exports.exportResources(input.moduleIds, emit);
  }

  @HandleCall('catalogue.import-course')
  import(request: CallRequest<'catalogue.import-course'>) {
    return this.imports.import(request.input.uploadId, request.input, request);
  }
}
