import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AdminCourseLearnersController } from './admin-course-learners.controller';
import { AdminQuizAttemptsController } from './admin-quiz-attempts.controller';
import { AdminUserListController } from './admin-user-list.controller';
import { AdminUsersController } from './admin-users.controller';
import { CourseLearnersService } from './course-learners.service';
import { UserListService } from './user-list.service';

@Module({
  imports: [AccountsModule, CatalogueModule, SignInModule],
  controllers: [
    AdminCourseLearnersController,
    AdminQuizAttemptsController,
    AdminUserListController,
    AdminUsersController,
  ],
  providers: [CourseLearnersService, UserListService],
})
export class UsersModule {}
