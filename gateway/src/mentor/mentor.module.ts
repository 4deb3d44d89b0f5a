import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { CertificatesModule } from '../certificates/certificates.module';
import { CourseModule } from '../course/course.module';
import { OfferModule } from '../offer/offer.module';
import { ResourcesModule } from '../resources/resources.module';
import { AcademyFactsService } from './academy-facts.service';
import { AdminMentorController } from './admin-mentor.controller';
import { MentorController } from './mentor.controller';
import { MentorService } from './mentor.service';

@Module({
  imports: [CatalogueModule, CertificatesModule, CourseModule, OfferModule, ResourcesModule],
  controllers: [MentorController, AdminMentorController],
  providers: [AcademyFactsService, MentorService],
})
export class MentorModule {}
