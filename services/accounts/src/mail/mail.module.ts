import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { MailCheckController } from './mail-check.controller';
import { MailCheckService } from './mail-check.service';
import { MailFileErasureJob } from './mail-file-erasure.job';
import { MailEraser } from './mail.eraser';
import { MailExporter } from './mail.exporter';

@Module({
  imports: [AccountModule],
  controllers: [MailCheckController],
  providers: [MailCheckService, MailFileErasureJob, MailEraser, MailExporter],
})
export class MailModule {}
