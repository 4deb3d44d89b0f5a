import { IsInt, Max, Min } from 'class-validator';
import { applyDecorators } from './apply-decorators';
import { IsOptionalNotNull } from './optional.decorator';

/** The version that an edit was made from, for `refuseStale`. It may be left out. */
export const IsVersion = () =>
  applyDecorators(IsOptionalNotNull(), IsInt(), Min(1), Max(1_000_000_000));
