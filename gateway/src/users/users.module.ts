import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CourseModule } from '../course/course.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AdminUserListController } from './admin-user-list.controller';
import { AdminUsersController } from './admin-users.controller';
import { UserListService } from './user-list.service';

@Module({
  imports: [AccountsModule, CourseModule, SignInModule],
  controllers: [AdminUserListController, AdminUsersController],
  providers: [UserListService],
})
export class UsersModule {}
