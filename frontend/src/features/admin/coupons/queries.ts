import type { Coupon, CouponInput } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { adminListQuery, adminQuery, type Paging } from '../api/admin-query';

const MAX_PAGE_SIZE = 1000;

export const couponsQuery = (query: Paging) =>
  adminListQuery(['coupons', query], () => api.getPage('/api/admin/coupons', { query }));

export const couponQuery = (code: string) =>
  adminQuery(['coupons', code], () => findCoupon(code.toUpperCase()));

/** The API lists coupons, and has no route for one. */
async function findCoupon(code: string): Promise<Coupon | null> {
  for (let offset = 0; ; offset += MAX_PAGE_SIZE) {
    const query = { limit: MAX_PAGE_SIZE, offset };
    const { items, total } = await api.getPage('/api/admin/coupons', { query });
    const coupon = items.find((each) => each.code === code);
    if (coupon) return coupon;
    if (offset + MAX_PAGE_SIZE >= total) return null;
  }
}

export const createCoupon = (body: CouponInput) => api.post('/api/admin/coupons', { body });

export const withdrawCoupon = (code: string) =>
  api.delete('/api/admin/coupons/{code}', { path: { code } });
