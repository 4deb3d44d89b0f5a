import { Module } from '@nestjs/common';
import { ListingsModule } from '../listings/listings.module';
import { OfferModule } from '../offer/offer.module';
import { ResourcesModule } from '../resources/resources.module';
import { AdminSiteTextsController } from './admin-site-texts.controller';
import { SiteController } from './site.controller';
import { SiteService } from './site.service';

@Module({
  imports: [ListingsModule, OfferModule, ResourcesModule],
  controllers: [SiteController, AdminSiteTextsController],
  providers: [SiteService],
  exports: [SiteService],
})
export class SiteModule {}
