import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CourseModule } from '../course/course.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AdminUserListController } from './admin-user-list.controller';
import { AdminUsersController } from './admin-users.controller';

@Module({
  imports: [AccountsModule, CourseModule, SignInModule],
  controllers: [AdminUserListController, AdminUsersController],
})
export class UsersModule {}
