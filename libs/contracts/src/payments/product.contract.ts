import {
  ArrayMaxSize,
  ArrayMinSize,
  ArrayUnique,
  Equals,
  IsArray,
  IsBoolean,
  IsIn,
  IsNumber,
  IsString,
  Max,
  Min,
} from 'class-validator';
import type { Call, OpenCall } from '../call';
import type { Course, CourseOutline, ListedCourse } from '../catalogue/course.contract';
import { CourseFilter, CourseInput } from '../catalogue/course.input';
import type { DomainEvent } from '../event';
import { IsOptionalNotNull, IsSingleLine, IsSlug, IsVersion, Length, Trim } from '../input';
import { applyDecorators } from '../input/apply-decorators';
import type { Currency } from './money';
import { IsPrice, type Offer, type SalesTerms } from './offer.contract';
import { MAIN_PRODUCT_ID } from './product-id';
import type { SaleStatus } from './sale-status';

// Inputs and answers have amounts in major units (89 is $89), and events in minor units (8900).

/** Their ids must fit in a payment's metadata at Stripe. */
export const MAX_BUNDLE_COURSES = 100;

/** A course's own product is named as its course is. A bundle has a name, and one course or more. */
export type ProductKind = 'course' | 'bundle';

export interface ProductCourse {
  id: string;
  slug: string;
  title: string;
}

/** An item of `GET /api/products`. */
export interface Product extends Offer {
  kind: ProductKind;
  courseIds: string[];
  courses: ProductCourse[];
}

export interface IncludedCourse extends ProductCourse {
  moduleCount: number;
  /** What it costs alone: 0 if it is free, and null if it is not sold alone. */
  price: number | null;
}

/** `GET /api/products/{id}`. */
export interface ProductDetails extends Omit<Product, 'courses'> {
  courses: IncludedCourse[];
}

/** An item of `GET /api/admin/products`. */
export interface ManagedProduct {
  id: string;
  version: number;
  kind: ProductKind;
  name: string;
  courseIds: string[];
  courses: ProductCourse[];
  /** Null until it has one in the academy's currency. */
  price: number | null;
  currency: Currency;
  /** False once an admin has taken it off sale. */
  onSale: boolean;
  saleStatus: SaleStatus;
}

/** What a course's answers in the back office say of its own product. */
export interface CoursePrice {
  productId: string;
  /** Null if it has none, or if `payments` is not answering. */
  price: number | null;
  currency: Currency | null;
}

/** @schemaName Course */
export interface PricedCourse extends Course, CoursePrice {}

/** @schemaName ListedCourse */
export interface PricedListedCourse extends ListedCourse, CoursePrice {}

/** The query of `GET /api/products`. */
export class ProductFilter extends CourseFilter {
  /** Keeps only the courses' own products, or only the bundles. */
  @IsOptionalNotNull()
  @IsIn(['course', 'bundle'])
  kind?: ProductKind;
}

/** A query that is about one product. */
export class OfProduct {
  /** The main course's own, if it is left out. */
  @IsSlug()
  productId: string = MAIN_PRODUCT_ID;
}

const IsProductName = () => applyDecorators(Trim(), IsString(), Length(1, 100), IsSingleLine());

const IsCourseList = () =>
  applyDecorators(
    IsArray(),
    ArrayMinSize(1),
    ArrayMaxSize(MAX_BUNDLE_COURSES),
    IsSlug({ each: true }),
    ArrayUnique({
      message: 'Must not name a course twice',
      context: { schema: { uniqueItems: true } },
    }),
  );

/** If these fields were dropped like other unknown ones, a monthly price would buy a course for good. */
const IsNotSupported = () =>
  Equals(null, {
    message: 'Is not supported: a product is paid for once, in full',
    context: { schema: { type: 'null' } },
  });

class PaidOnce {
  @IsOptionalNotNull()
  @IsNotSupported()
  interval?: null;

  @IsOptionalNotNull()
  @IsNotSupported()
  instalments?: null;
}

/** `POST /api/admin/products`. */
export class ProductInput extends PaidOnce {
  @IsProductName()
  name!: string;

  @IsPrice()
  price!: number;

  @IsCourseList()
  courseIds!: string[];

  @IsBoolean()
  onSale = true;
}

/** Fields that are not sent are kept. A course's own product keeps its name and its course. */
export class ProductChange extends PaidOnce {
  @IsVersion()
  version?: number;

  @IsOptionalNotNull()
  @IsProductName()
  name?: string;

  @IsOptionalNotNull()
  @IsPrice()
  price?: number;

  @IsOptionalNotNull()
  @IsCourseList()
  courseIds?: string[];

  @IsOptionalNotNull()
  @IsBoolean()
  onSale?: boolean;
}

/** `POST /api/admin/courses`. */
export class NewCourse extends CourseInput {
  /** 0 makes the course free. Without one, a paid course is not on sale yet. */
  @IsOptionalNotNull()
  @IsNumber()
  @Min(0)
  @Max(1_000_000)
  price?: number;
}

export interface SavedProduct {
  id: string;
  version: number;
  /** Null for a course's own product. */
  name: string | null;
  courseIds: string[];
  price: { amount: number; currency: Currency } | null;
  onSale: boolean;
}

/** A product as `payments` has it, which knows nothing of its courses but their ids. */
export interface PricedProduct extends Omit<SavedProduct, 'price'> {
  /** Null until it has one in the academy's currency. */
  price: number | null;
}

export interface PriceList {
  terms: SalesTerms;
  /** A course's own product is missing until it has been edited. */
  products: PricedProduct[];
}

/** The product of a checkout, with what only the gateway knows of its courses and its buyer. */
export interface Sale {
  productId: string;
  courses: Pick<CourseOutline, 'id' | 'title' | 'status' | 'access'>[];
  /** Those that the buyer has with no entitlement: as staff, or because they are free. */
  openCourseIds: string[];
}

export type ProductEvent = DomainEvent<'academy.payments.product-saved.v1', SavedProduct>;

declare module '../call' {
  interface Calls {
    'payments.price-list': OpenCall<null, PriceList>;
    /** What a checkout is about. Seats that are added to a team are of the team's product. */
    'payments.product-to-buy': OpenCall<
      { productId?: string; teamId?: string },
      Pick<SavedProduct, 'id' | 'courseIds'>
    >;
    /** Refuses a price that no product could have. */
    'payments.check-price': Call<{ price: number }, null>;
    /** In these two, the gateway checks that the product and the courses exist. */
    'payments.create-product': Call<ProductInput, PricedProduct>;
    'payments.edit-product': Call<{ productId: string; changes: ProductChange }, PricedProduct>;
  }
}

declare module '../event' {
  interface Events {
    product: ProductEvent;
  }
}
