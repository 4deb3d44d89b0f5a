import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CourseCopyService } from './course-copy.service';
import { CourseExportService } from './course-export.service';
import { CourseImportService } from './course-import.service';

/** A whole course, to and from a ZIP, or into a copy. */
@Controller()
export class ArchiveController {
  constructor(
    private readonly exports: CourseExportService,
    private readonly imports: CourseImportService,
    private readonly copies: CourseCopyService,
  ) {}

  @HandleCall('catalogue.export-module')
  exportModule({ input, emit }: CallRequest<'catalogue.export-module'>) {
    return this.exports.exportModule(input, emit);
  }

  @HandleCall('catalogue.export-resources')
  exportResources({ input, emit }: CallRequest<'catalogue.export-resources'>) {
    return this.exports.exportResources(input, emit);
  }

  @HandleCall('catalogue.import-course')
  import(request: CallRequest<'catalogue.import-course'>) {
    return this.imports.import(request.input, request);
  }

  @HandleCall('catalogue.copy-course')
  copy(request: CallRequest<'catalogue.copy-course'>) {
    return this.copies.copy(request.input, request);
  }
}
