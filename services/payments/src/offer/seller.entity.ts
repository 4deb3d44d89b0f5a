import type { Seller } from '@academy/contracts';
import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

/** It has one row at most. The seller may be a person, so their details are in no event. */
@Entity({ schema: 'payments', name: 'seller' })
@Check('seller_id_check', 'id')
export class SellerEntity {
  @PrimaryColumn('boolean', { default: true }) id!: boolean;
  @Column('jsonb') details!: Seller;
}
