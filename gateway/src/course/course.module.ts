import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { FilesModule } from '../files/files.module';
import { OfferModule } from '../offer/offer.module';
import { AdminCategoriesController } from './admin-categories.controller';
import { AdminCoursesController } from './admin-courses.controller';
import { AdminModulesController } from './admin-modules.controller';
import { AdminVersionsController } from './admin-versions.controller';
import { CourseService } from './course.service';
import { ModulesController } from './modules.controller';

@Module({
  imports: [AccessModule, CatalogueModule, FilesModule, OfferModule],
  controllers: [
    ModulesController,
    AdminCategoriesController,
    AdminCoursesController,
    AdminModulesController,
    AdminVersionsController,
  ],
  providers: [CourseService],
  exports: [CatalogueModule, CourseService],
})
export class CourseModule {}
