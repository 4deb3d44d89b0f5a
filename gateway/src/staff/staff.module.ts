import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AdminCourseStaffController } from './admin-course-staff.controller';
import { AdminStaffController } from './admin-staff.controller';
import { StaffService } from './staff.service';

@Module({
  imports: [CatalogueModule, SignInModule],
  controllers: [AdminStaffController, AdminCourseStaffController],
  providers: [StaffService],
})
export class StaffModule {}
