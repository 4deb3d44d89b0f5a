import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { AdminOfferController } from './admin-offer.controller';
import { AdminProductsController } from './admin-products.controller';
import { AdminProductsService } from './admin-products.service';
import { CoursePricesService } from './course-prices.service';
import { OfferService } from './offer.service';
import { PlansController } from './plans.controller';
import { PriceListService } from './price-list.service';

@Module({
  imports: [AccessModule, CatalogueModule],
  controllers: [PlansController, AdminOfferController, AdminProductsController],
  providers: [AdminProductsService, CoursePricesService, OfferService, PriceListService],
  exports: [AdminProductsService, CoursePricesService, OfferService, PriceListService],
})
export class OfferModule {}
