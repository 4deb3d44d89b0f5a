import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ProfileEntity } from '../account/profile.entity';

/** Ties a person at an OpenID provider to an account. Their address there may change; this won't. */
@Entity({ schema: 'accounts', name: 'outside_logins' })
export class ExternalLoginEntity {
  @PrimaryColumn('text') issuer!: string;
  @PrimaryColumn('text') subject!: string;

  @Column('uuid', { name: 'user_id' })
  @ForeignKey(() => ProfileEntity, { name: 'outside_logins_profile', onDelete: 'CASCADE' })
  @Index('outside_logins_user')
  userId!: string;
}
