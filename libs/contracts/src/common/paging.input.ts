import { IsInt, Max, Min } from 'class-validator';
import { ToNumber } from '../input';

export class Paging {
  @ToNumber()
  @IsInt()
  @Min(1)
  @Max(1000)
  limit = 100;

  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(10_000_000)
  offset = 0;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}
