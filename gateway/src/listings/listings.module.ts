import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { ListingsController } from './listings.controller';
import { ListingsService } from './listings.service';
import { MyCoursesService } from './my-courses.service';

@Module({
  imports: [AccessModule, CatalogueModule, SignInModule],
  controllers: [ListingsController],
  providers: [ListingsService, MyCoursesService],
  exports: [ListingsService],
})
export class ListingsModule {}
