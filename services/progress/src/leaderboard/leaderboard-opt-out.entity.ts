import { Entity, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'progress', name: 'off_leaderboard' })
export class LeaderboardOptOutEntity {
  @PrimaryColumn('uuid', { name: 'learner_id' }) learnerId!: string;
}
