import { Module } from '@nestjs/common';
import { CertificateModule } from '../certificates/certificate.module';
import { LeaderboardModule } from '../leaderboard/leaderboard.module';
import { NoteModule } from '../notes/note.module';
import { OutcomeModule } from '../outcomes/outcome.module';
import { OutlineModule } from '../outlines/outline.module';
import { ProgressRecovery } from './progress.recovery';

@Module({
  imports: [CertificateModule, LeaderboardModule, NoteModule, OutcomeModule, OutlineModule],
  providers: [ProgressRecovery],
})
export class RecoveryModule {}
