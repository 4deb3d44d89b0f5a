import {
  ASSIGNABLE_ROLES,
  findProblem,
  invalid,
  IsCouponCode,
  IsSlug,
  MAX_TEAM_SEATS,
  PUBLIC_EVENT_TYPES,
  SERVICE_NAMES,
  STAFF_ROLES,
  type InputClass,
} from '@academy/contracts';
import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { IsIn, IsInt, IsLowercase, IsUUID, Matches, Max, Min } from 'class-validator';

/**
 * Checks a value in the path, as in `@Param('id', ParseUuidPipe)`. Nest's own pipes would refuse it
 * in other words than a body's field. Each pipe says what it takes by the decorators of `value`,
 * which the OpenAPI document is made from too.
 */
export abstract class ParamPipe implements PipeTransform {
  abstract value: unknown;

  transform(text: string, { data: name = '' }: ArgumentMetadata): unknown {
    const value = this.parse(text);
    const problem = findProblem(this.constructor as InputClass<ParamPipe>, 'value', value);
    if (problem) throw invalid({ [name]: problem });
    return value;
  }

  protected parse(text: string): unknown {
    return text;
  }
}

abstract class NumberParamPipe extends ParamPipe {
  protected override parse(text: string): unknown {
    return /^[1-9]\d*$/.test(text) ? Number(text) : text;
  }
}

export class ParseUuidPipe extends ParamPipe {
  @IsUUID()
  @IsLowercase()
  value!: string;
}

export class ParseSlugPipe extends ParamPipe {
  @IsSlug()
  value!: string;
}

export class ParseCouponCodePipe extends ParamPipe {
  @IsCouponCode()
  value!: string;
}

export class ParseEventTypePipe extends ParamPipe {
  @IsIn(PUBLIC_EVENT_TYPES)
  value!: string;
}

export class ParseServiceNamePipe extends ParamPipe {
  @IsIn(SERVICE_NAMES)
  value!: string;
}

export class ParseStaffRolePipe extends ParamPipe {
  @IsIn(STAFF_ROLES)
  value!: string;
}

export class ParseAssignableRolePipe extends ParamPipe {
  @IsIn(ASSIGNABLE_ROLES)
  value!: string;
}

/** It stays text, since it may be too large for a number. */
export class ParseJobIdPipe extends ParamPipe {
  @Matches(/^[1-9]\d{0,17}$/, {
    message: 'Must be the number of a job',
    context: { schema: { examples: ['42'] } },
  })
  value!: string;
}

export class ParseSeatPipe extends NumberParamPipe {
  @IsInt()
  @Min(1)
  @Max(MAX_TEAM_SEATS)
  value!: number;
}

const NOT_A_VERSION = { message: 'Must be the number of a version' };

export class ParseVersionPipe extends NumberParamPipe {
  @IsInt(NOT_A_VERSION)
  @Min(1, NOT_A_VERSION)
  @Max(999_999_999, NOT_A_VERSION)
  value!: number;
}
