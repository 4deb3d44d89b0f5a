import { Column, Entity, ForeignKey, Generated, Index, PrimaryColumn } from 'typeorm';
import { ProfileEntity } from '../account/profile.entity';

@Entity({ schema: 'accounts', name: 'sign_ins' })
export class SignInEntity {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  /** What the list of devices calls it. */
  @Column('uuid') @Generated('uuid') id!: string;

  @Column('uuid', { name: 'user_id' })
  @ForeignKey(() => ProfileEntity, { name: 'sign_ins_profile', onDelete: 'CASCADE' })
  @Index('sign_ins_user')
  userId!: string;

  @Column('text', { name: 'device_name', nullable: true }) deviceName!: string | null;
  @Column('boolean', { name: 'passed_two_step', default: false }) passedTwoStep!: boolean;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'used_at' }) usedAt!: Date;
}
