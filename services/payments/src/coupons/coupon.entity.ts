import type { CouponTerms } from '@academy/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'payments', name: 'coupons' })
export class CouponEntity {
  @PrimaryColumn('text') code!: string;
  @Column('jsonb') terms!: CouponTerms;
  @Column('boolean') withdrawn!: boolean;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
