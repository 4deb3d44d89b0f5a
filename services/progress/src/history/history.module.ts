import { Module } from '@nestjs/common';
import { HistoryExporter } from './history.exporter';

@Module({
  providers: [HistoryExporter],
})
export class HistoryModule {}
