import { Module } from '@nestjs/common';
import { AccountStatusProjection } from './account-status.projection';
import { AccountStatusRepository } from './account-status.repository';
import { AccountController } from './account.controller';
import { AccountExporter } from './account.exporter';
import { AccountRepository } from './account.repository';
import { AccountService } from './account.service';
import { ProfileRepository } from './profile.repository';

@Module({
  controllers: [AccountController],
  providers: [
    AccountStatusProjection,
    AccountStatusRepository,
    AccountExporter,
    AccountRepository,
    AccountService,
    ProfileRepository,
  ],
  exports: [AccountRepository, AccountService, AccountStatusRepository, ProfileRepository],
})
export class AccountModule {}
