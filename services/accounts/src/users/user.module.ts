import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { DuplicateAccountRepository } from './duplicate-account.repository';
import { DuplicateAccountService } from './duplicate-account.service';
import { UserExportRepository } from './user-export.repository';
import { UserExportService } from './user-export.service';
import { UserListRepository } from './user-list.repository';
import { UserListService } from './user-list.service';
import { UserController } from './user.controller';

@Module({
  imports: [AccountModule],
  controllers: [UserController],
  providers: [
    DuplicateAccountRepository,
    DuplicateAccountService,
    UserExportRepository,
    UserExportService,
    UserListRepository,
    UserListService,
  ],
})
export class UserModule {}
