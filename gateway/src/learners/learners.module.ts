import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { GrantsService } from './grants.service';
import { LearnersController } from './learners.controller';
import { LearnersService } from './learners.service';

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: [LearnersController],
  providers: [GrantsService, LearnersService],
})
export class LearnersModule {}
