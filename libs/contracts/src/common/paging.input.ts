import { Field, Numeric, whole } from '../input/fields';

export class Paging {
  @Field(whole({ min: 1, max: 1000 })) @Numeric() limit = 100;
  @Field(whole({ max: 10_000_000 })) @Numeric() offset = 0;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}
