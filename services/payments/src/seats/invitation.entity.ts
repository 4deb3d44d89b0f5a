import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The one invitation that a free seat can have. It is deleted when it is accepted. */
@Entity({ schema: 'payments', name: 'invitations' })
export class InvitationEntity {
  @PrimaryColumn('uuid', { name: 'order_id' }) orderId!: string;
  @PrimaryColumn('integer') seat!: number;
  /** New with each invitation. It is no secret, and gives nobody the seat. */
  @Column('uuid') @Index('invitations_id', { unique: true }) id!: string;
  @Column('text', { name: 'token_hash' }) @Index('invitations_token') tokenHash!: string;
  @Column('text', { nullable: true }) @Index('invitations_email') email!: string | null;
  @Column('timestamptz', { name: 'sent_at' }) sentAt!: Date;
}
