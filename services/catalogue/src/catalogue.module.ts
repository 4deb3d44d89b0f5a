import { Module, type DynamicModule } from '@nestjs/common';
import { ArchiveModule } from './archive/archive.module';
import { CategoryModule } from './categories/category.module';
import { CourseContentsModule } from './course-contents/course-contents.module';
import { CourseFilesModule } from './course-files/course-files.module';
import { SHIPPED_COURSE } from './course-files/shipped-course';
import { CourseModule } from './courses/course.module';
import { FileModule } from './files/file.module';
import { LaunchModule } from './launch/launch.module';
import { ModuleHistoryModule } from './module-history/module-history.module';
import { ModulesModule } from './modules/modules.module';
import { QuestionImportModule } from './question-import/question-import.module';
import { ResourceModule } from './resources/resource.module';
import { SearchModule } from './search/search.module';
import { UploadModule } from './uploads/upload.module';

@Module({
  imports: [
    ArchiveModule,
    CategoryModule,
    CourseContentsModule,
    CourseFilesModule,
    CourseModule,
    FileModule,
    LaunchModule,
    ModuleHistoryModule,
    ModulesModule,
    QuestionImportModule,
    ResourceModule,
    SearchModule,
    UploadModule,
  ],
})
export class CatalogueModule {
  /** Global, so that any feature can inject `SHIPPED_COURSE`. */
  static register(shippedCourse: string): DynamicModule {
    return {
      module: CatalogueModule,
      global: true,
      providers: [{ provide: SHIPPED_COURSE, useValue: shippedCourse }],
      exports: [SHIPPED_COURSE],
    };
  }
}
