import { Module } from '@nestjs/common';
import { CertificateModule } from '../certificates/certificate.module';
import { LeaderboardModule } from '../leaderboard/leaderboard.module';
import { OutcomeModule } from '../outcomes/outcome.module';
import { ProgressRecovery } from './progress.recovery';

@Module({
  imports: [CertificateModule, LeaderboardModule, OutcomeModule],
  providers: [ProgressRecovery],
})
export class RecoveryModule {}
