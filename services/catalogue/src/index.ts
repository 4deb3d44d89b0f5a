import { createEventLog, type Service } from '@academy/event-sourcing';
import {
  createColumnMatches,
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { ArchiveController } from './archive/archive.controller';
import { CourseImporter } from './archive/course-importer';
import { StagedImports } from './archive/staged-imports';
import { StagedImportsRepository } from './archive/staged-imports.repository';
import { CategoriesController } from './categories/categories.controller';
import { CourseLoader, SHIPPED_COURSE } from './course-files/course-loader';
import { Files } from './files/files';
import { FilesController } from './files/files.controller';
import { Pieces } from './files/pieces';
import { UploadsController } from './files/uploads.controller';
import { createModules } from './migrations/1798156800003-create-modules';
import { versionProjections } from './migrations/1798800000000-version-projections';
import { tagModules } from './migrations/1798185600000-tag-modules';
import { createResources } from './migrations/1798185600003-create-resources';
import { takeUploads } from './migrations/1798185600015-take-uploads';
import { stageImports } from './migrations/1798700000030-stage-imports';
import { EditingController } from './modules/editing.controller';
import { HistoryController } from './modules/history.controller';
import { ModuleRow, moduleRows } from './modules/module.projection';
import { Modules } from './modules/modules';
import { ReadingController } from './modules/reading.controller';
import { QuestionImportController } from './question-import/question-import.controller';
import { resourceRows } from './resources/resource.projection';
import { Resources } from './resources/resources';
import { ResourcesController } from './resources/resources.controller';
import { SearchIndex } from './search/search-index';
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
