import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { AdminAuditController } from './admin-audit.controller';
import { AuditMiddleware } from './audit.middleware';
import { AuditService } from './audit.service';

@Module({
  imports: [CatalogueModule],
  controllers: [AdminAuditController],
  providers: [AuditMiddleware, AuditService],
})
export class AuditModule {}
