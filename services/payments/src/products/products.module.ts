import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { LockModule } from '../lock/lock.module';
import { OfferModule } from '../offer/offer.module';
import { CourseDeletionReaction } from './course-deletion.reaction';
import { OfferChangeService } from './offer-change.service';
import { ProductController } from './product.controller';
import { ProductProjection } from './product.projection';
import { ProductRepository } from './product.repository';
import { ProductService } from './product.service';

/** What is sold, and at what price. */
@Module({
  imports: [AccessModule, LockModule, OfferModule],
  controllers: [ProductController],
  providers: [
    CourseDeletionReaction,
    OfferChangeService,
    ProductProjection,
    ProductRepository,
    ProductService,
  ],
  exports: [ProductService],
})
export class ProductsModule {}
