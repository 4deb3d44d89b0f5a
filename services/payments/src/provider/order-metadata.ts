import {
  CURRENCY_CODES,
  MAIN_COURSE_ID,
  MAIN_PRODUCT_ID,
  type BilledTo,
  type OrderTerms,
  type Owner,
  type PaymentMode,
} from '@academy/contracts';

/** An order as it was placed: all that a restore needs to place it again. */
export interface PlacedOrder extends OrderTerms, Owner, BilledTo {
  id: string;
  placedAt: string;
}

/** Either one shows that a payment is an academy's own: its address can change, and a backup can be older than its id. */
export interface AcademyIdentity {
  academyId: string;
  academyUrl: string;
}

type Metadata = Partial<Record<string, string>>;

/** Stripe refuses a longer value. */
const MAX_LENGTH = 500;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** As many UUIDs, with commas between them, as fit in one value. */
const COURSES_PER_KEY = 13;

/** `courses1`, `courses2` and so on, with a count that shows whether any is missing. */
function toCourseFields(courseIds: string[]): Record<string, string | number> {
  const fields: Record<string, string | number> = { courseCount: courseIds.length };
  for (let index = 0; index * COURSES_PER_KEY < courseIds.length; index++) {
    const start = index * COURSES_PER_KEY;
    fields[`courses${index + 1}`] = courseIds.slice(start, start + COURSES_PER_KEY).join();
  }
  return fields;
}

/** The payment of a release that sold one course names no product. */
function parseProduct(metadata: Metadata): Pick<OrderTerms, 'productId' | 'courseIds'> | undefined {
  const { productId, courseCount } = metadata;
  const courseIds: string[] = [];
  for (let index = 1; metadata[`courses${index}`]; index++) {
    courseIds.push(...(metadata[`courses${index}`]?.split(',') ?? []));
  }
  if (!productId && !courseCount && courseIds.length === 0) {
    return { productId: MAIN_PRODUCT_ID, courseIds: [MAIN_COURSE_ID] };
  }

  const isValid =
    productId !== undefined &&
    (productId === MAIN_PRODUCT_ID || UUID.test(productId)) &&
    courseIds.length > 0 &&
    new Set(courseIds).size === Number(courseCount) &&
    courseIds.every((id) => id === MAIN_COURSE_ID || UUID.test(id));
  return isValid ? { productId, courseIds } : undefined;
}

export function toMetadata(order: PlacedOrder, identity: AcademyIdentity): Record<string, string> {
  const fields = {
    ...identity,
    orderId: order.id,
    placedAt: order.placedAt,
    productId: order.productId,
    ...toCourseFields(order.courseIds),
    name: order.name,
    unitPrice: order.unitPrice,
    currency: order.currency,
    guaranteeDays: order.guaranteeDays,
    seats: order.seats,
    amount: order.amount,
    couponCode: order.couponCode,
    couponUses: order.couponUses,
    teamId: order.teamId,
    buyerId: order.buyerId,
    needsSeat: order.needsSeat,
    email: order.email,
    company: order.company,
    address: order.address,
    vatNumber: order.vatNumber,
  };
  const texts = Object.entries(fields).map(([name, value]) => {
    const characters = Array.from(String(value ?? ''));
    return [name, characters.slice(0, MAX_LENGTH).join('')] as const;
  });
  return Object.fromEntries(texts.filter(([, text]) => text !== ''));
}

/** Undefined unless the order is all there. Anyone with Stripe's dashboard can edit metadata. */
export function parseMetadata(metadata: Metadata, mode: PaymentMode): PlacedOrder | undefined {
  const { orderId: id = '', placedAt = '', name, teamId, buyerId = null } = metadata;
  const currency = CURRENCY_CODES.find((code) => code === metadata.currency);
  const numbers = {
    unitPrice: Number(metadata.unitPrice),
    guaranteeDays: Number(metadata.guaranteeDays),
    seats: Number(metadata.seats),
    amount: Number(metadata.amount),
    couponUses: Number(metadata.couponUses),
  };
  const isValid =
    [id, buyerId ?? id, teamId ?? id].every((each) => UUID.test(each)) &&
    Object.values(numbers).every((each) => Number.isSafeInteger(each) && each >= 0) &&
    !Number.isNaN(Date.parse(placedAt));
  const product = parseProduct(metadata);
  if (!isValid || !name || !currency || !product) return undefined;

  return {
    ...numbers,
    ...product,
    id,
    placedAt: new Date(placedAt).toISOString(),
    name,
    currency,
    mode,
    couponCode: metadata.couponCode ?? null,
    ...(teamId && { teamId }),
    buyerId,
    needsSeat: metadata.needsSeat !== 'false',
    email: metadata.email ?? null,
    company: metadata.company ?? null,
    address: metadata.address ?? null,
    vatNumber: metadata.vatNumber ?? null,
  };
}
