import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { ResourcesModule } from '../resources/resources.module';
import { AdminLaunchController } from './admin-launch.controller';
import { SetUpService } from './set-up.service';

@Module({
  imports: [CatalogueModule, ResourcesModule],
  controllers: [AdminLaunchController],
  providers: [SetUpService],
  exports: [SetUpService],
})
export class LaunchModule {}
