import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { ListingsModule } from '../listings/listings.module';
import { ResourcesModule } from '../resources/resources.module';
import { SiteModule } from '../site/site.module';
import { WebAppController } from './web-app.controller';
import { WebAppService } from './web-app.service';

@Module({
  imports: [CatalogueModule, ListingsModule, ResourcesModule, SiteModule],
  controllers: [WebAppController],
  providers: [WebAppService],
})
export class WebAppModule {}
