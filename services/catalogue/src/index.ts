import { createEventLog, type Service } from '@academy/event-sourcing';
import {
  createColumnMatches,
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { ArchiveController } from './archive/archive.controller';
import { CourseImporter } from './archive/course-import.service';
import { StagedImports } from './archive/staged-import.service';
import { StagedImportsRepository } from './archive/staged-import.repository';
import { CategoriesController } from './categories/category.controller';
import { CourseLoader, SHIPPED_COURSE } from './course-files/course-loader.service';
import { Files } from './files/file.service';
import { FilesController } from './files/file.controller';
import { Pieces } from './uploads/upload-piece.service';
import { UploadsController } from './uploads/upload.controller';
import { createModules } from './migrations/1798156800003-create-modules';
import { versionProjections } from './migrations/1798800000000-version-projections';
import { tagModules } from './migrations/1798185600000-tag-modules';
import { createResources } from './migrations/1798185600003-create-resources';
import { takeUploads } from './migrations/1798185600015-take-uploads';
import { stageImports } from './migrations/1798700000030-stage-imports';
import { EditingController } from './modules/admin-module.controller';
import { HistoryController } from './module-history/module-history.controller';
import { ModuleRow, moduleRows } from './modules/module.projection';
import { Modules } from './modules/module.service';
import { ReadingController } from './modules/module.controller';
import { QuestionImportController } from './question-import/question-import.controller';
import { resourceRows } from './resources/resource.projection';
import { Resources } from './resources/resource.service';
import { ResourcesController } from './resources/resource.controller';
import { SearchIndex } from './search/search.service';
import { SearchController } from './search/search.controller';

export { readCourse } from './course-files/read-course';

export const catalogueWith = (shippedCourse: string): Service => ({
  name: 'catalogue',
  migrations: [
    createEventLog,
    createJobs,
    keepFailedJobs,
    indexJobOrder,
    createModules,
    tagModules,
    createResources,
    takeUploads,
    createIdempotencyKeys,
    createColumnMatches,
    stageImports,
    versionProjections,
  ],
  controllers: [
    ReadingController,
    EditingController,
    HistoryController,
    CategoriesController,
    ResourcesController,
    FilesController,
    UploadsController,
    ArchiveController,
    QuestionImportController,
    SearchController,
  ],
  providers: [
    Modules,
    Resources,
    Files,
    Pieces,
    CourseImporter,
    StagedImports,
    StagedImportsRepository,
    SearchIndex,
    CourseLoader,
    { provide: SHIPPED_COURSE, useValue: shippedCourse },
  ],
  projections: [moduleRows, resourceRows],
  reactions: [],
});
