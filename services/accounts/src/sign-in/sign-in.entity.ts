import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ProfileEntity } from '../account/profile.entity';

@Entity({ schema: 'accounts', name: 'sign_ins' })
export class SignInEntity {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;

  @Column('uuid', { name: 'user_id' })
  @ForeignKey(() => ProfileEntity, { name: 'sign_ins_profile', onDelete: 'CASCADE' })
  @Index('sign_ins_user')
  userId!: string;

  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'used_at' }) usedAt!: Date;
}
