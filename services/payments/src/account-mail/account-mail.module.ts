import { Module } from '@nestjs/common';
import { LockModule } from '../lock/lock.module';
import { TombstonesModule } from '../tombstones/tombstones.module';
import { AccountMailController } from './account-mail.controller';
import { AccountMailEraser } from './account-mail.eraser';
import { AccountMailExporter } from './account-mail.exporter';
import { AccountMailRepository } from './account-mail.repository';
import { AccountMailService } from './account-mail.service';
import { AddressChangeReaction } from './address-change.reaction';

/** Mail to an account, whose address only `accounts` knows. */
@Module({
  imports: [LockModule, TombstonesModule],
  controllers: [AccountMailController],
  providers: [
    AccountMailEraser,
    AccountMailExporter,
    AccountMailRepository,
    AccountMailService,
    AddressChangeReaction,
  ],
  exports: [AccountMailService],
})
export class AccountMailModule {}
