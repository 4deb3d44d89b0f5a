import { Module } from '@nestjs/common';
import { AdminAuditController } from './admin-audit.controller';
import { AuditMiddleware } from './audit.middleware';
import { AuditService } from './audit.service';

@Module({
  controllers: [AdminAuditController],
  providers: [AuditMiddleware, AuditService],
})
export class AuditModule {}
