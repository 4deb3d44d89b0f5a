import { ColumnMatchRepository } from '@academy/platform';
import { Module } from '@nestjs/common';
import { ModulesModule } from '../modules/modules.module';
import { QuestionImportController } from './question-import.controller';
import { QuestionImportService } from './question-import.service';

@Module({
  imports: [ModulesModule],
  controllers: [QuestionImportController],
  providers: [ColumnMatchRepository, QuestionImportService],
})
export class QuestionImportModule {}
