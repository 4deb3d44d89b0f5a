import { IsString } from 'class-validator';
import type { Call } from '../call';
import type { DomainEvent } from '../event';
import { IsSingleLine, Length, Trim } from '../input';
import type { CourseRef } from './course-id';
import { InCourse } from './course.input';

export class CategoryInput extends InCourse {
  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  name!: string;
}

/** An item of `GET /api/admin/categories`. Drafts are counted too. */
export interface Category {
  name: string;
  moduleCount: number;
}

export type CategoryEvent =
  | DomainEvent<'academy.catalogue.category-added.v1', { name: string }>
  | DomainEvent<'academy.catalogue.category-removed.v1', { name: string }>;

declare module '../call' {
  interface Calls {
    'catalogue.list-categories': Call<CourseRef, Category[]>;
    'catalogue.add-category': Call<CategoryInput, Category>;
    'catalogue.remove-category': Call<CategoryInput, null>;
  }
}

declare module '../event' {
  interface Events {
    category: CategoryEvent;
  }
}
