import { ValidateIf } from 'class-validator';

/** May be left out. Unlike `IsOptional`, it does not let `null` through. */
export const IsOptionalNotNull = () => ValidateIf((_, value) => value !== undefined);
