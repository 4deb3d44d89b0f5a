import type { Actor, Seller } from '@academy/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The part of an order that is personal, secret or bookkeeping, and so is in no event. */
@Entity({ schema: 'payments', name: 'order_details' })
export class OrderDetailsEntity {
  @PrimaryColumn('uuid', { name: 'order_id' }) orderId!: string;
  /** In lower case. Null once the buyer's account is deleted. */
  @Column('text', { nullable: true }) @Index('order_details_email') email!: string | null;
  @Column('text', { nullable: true }) company!: string | null;
  @Column('text', { nullable: true }) address!: string | null;
  @Column('text', { name: 'vat_number', nullable: true }) vatNumber!: string | null;
  /** As it stood at the time of payment. Null if none had been entered. */
  @Column('jsonb', { nullable: true }) seller!: Seller | null;

  /** Set only while a visitor's order waits to be claimed. */
  @Column('text', { name: 'browser_hash', nullable: true })
  @Index('order_details_browser')
  browserHash!: string | null;
  @Column('text', { name: 'claim_hash', nullable: true })
  @Index('order_details_claim')
  claimHash!: string | null;

  /** The account that had a visitor's address when they ordered. It is never shown. */
  @Column('jsonb', { name: 'address_owner', nullable: true })
  addressOwner!: Pick<Actor, 'id' | 'role'> | null;

  /** Those of its courses that were free when it was ordered, and so are not what is paid for. */
  @Column('jsonb', { name: 'free_course_ids', default: [] }) freeCourseIds!: string[];

  /** Paid under a release that kept duplicates, and unclaimed at the upgrade. */
  @Column('boolean', { name: 'paid_before_upgrade', default: false }) paidBeforeUpgrade!: boolean;

  /** How many of the provider's reports have been applied. */
  @Column('integer', { default: 0 }) checks!: number;
}
