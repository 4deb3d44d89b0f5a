import type { CouponTerms } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'payments', name: 'coupons' })
export class CouponRow {
  @PrimaryColumn('text') code!: string;
  @Column('jsonb') terms!: CouponTerms;
  @Column('boolean') withdrawn!: boolean;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

export const couponRows: Projection = {
  name: 'coupons',
  version: 1,
  tables: ['payments.coupons'],
  on: {
    'academy.payments.coupon-created.v1': ({ data: terms, time }, db) =>
      db
        .repository(CouponRow)
        .insert({ code: terms.code, terms, withdrawn: false, createdAt: time }),
    'academy.payments.coupon-withdrawn.v1': ({ data }, db) =>
      db.repository(CouponRow).update(data.code, { withdrawn: true }),
  },
};
