import { Module } from '@nestjs/common';
import { AuditController } from './audit.controller';
import { AuditProjection } from './audit.projection';
import { AuditRepository } from './audit.repository';
import { AuditService } from './audit.service';

/** What each admin has done. */
@Module({
  controllers: [AuditController],
  providers: [AuditProjection, AuditRepository, AuditService],
})
export class AuditModule {}
