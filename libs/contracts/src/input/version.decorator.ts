import { IsInt, Max, Min } from 'class-validator';
import { applyDecorators } from './apply-decorators';
import { IsOptionalNotNull } from './optional.decorator';

/** The version that an edit was made from, for `refuseStale`. It may be left out. */
export const IsVersion = ({ first = 1 } = {}) =>
  applyDecorators(IsOptionalNotNull(), IsInt(), Min(first), Max(1_000_000_000));
