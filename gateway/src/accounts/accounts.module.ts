import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { AccountsService } from './accounts.service';

@Module({
  imports: [CatalogueModule],
  providers: [AccountsService],
  exports: [AccountsService],
})
export class AccountsModule {}
