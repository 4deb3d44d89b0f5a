import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { AccessService } from './access.service';
import { AdminAccessController } from './admin-access.controller';

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: [AdminAccessController],
  providers: [AccessService],
  exports: [AccessService],
})
export class AccessModule {}
