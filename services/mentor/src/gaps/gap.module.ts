import { Module } from '@nestjs/common';
import { GapController } from './gap.controller';
import { GapEraser } from './gap.eraser';
import { GapExporter } from './gap.exporter';
import { GapRepository } from './gap.repository';
import { GapService } from './gap.service';

@Module({
  controllers: [GapController],
  providers: [GapEraser, GapExporter, GapRepository, GapService],
  exports: [GapRepository, GapService],
})
export class GapModule {}
