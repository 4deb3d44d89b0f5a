import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { OfferModule } from '../offer/offer.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { ListingsController } from './listings.controller';
import { ListingsService } from './listings.service';
import { MyCoursesService } from './my-courses.service';
import { VisibleCourseService } from './visible-course.service';

@Module({
  imports: [AccessModule, CatalogueModule, OfferModule, SignInModule],
  controllers: [ListingsController],
  providers: [ListingsService, MyCoursesService, VisibleCourseService],
  exports: [ListingsService, VisibleCourseService],
})
export class ListingsModule {}
