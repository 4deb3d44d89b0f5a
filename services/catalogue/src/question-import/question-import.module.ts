import { Module } from '@nestjs/common';
import { ModulesModule } from '../modules/modules.module';
import { QuestionImportController } from './question-import.controller';
import { QuestionImportService } from './question-import.service';

@Module({
  imports: [ModulesModule],
  controllers: [QuestionImportController],
  providers: [QuestionImportService],
})
export class QuestionImportModule {}
