import {
  ARRAY_MAX_SIZE,
  ARRAY_MIN_SIZE,
  IS_ARRAY,
  IS_BOOLEAN,
  IS_DIVISIBLE_BY,
  IS_IN,
  IS_INT,
  IS_LENGTH,
  IS_LOWERCASE,
  IS_NUMBER,
  IS_OBJECT,
  IS_STRING,
  IS_UUID,
  MAX,
  MAX_LENGTH,
  MIN,
  MIN_LENGTH,
} from 'class-validator';
import type { Constraint } from './constraints';
import { IS_NOT_BLANK, IS_SINGLE_LINE } from './text.decorator';

/**
 * What a person is told when a check fails. A message names the whole range, so it also reads the
 * field's other `checks`. Undefined for a check that has no wording here: add it, or give the
 * decorator a `message`.
 */
export function messageFor(
  failed: Constraint,
  checks: Constraint[],
  value: unknown,
): string | undefined {
  switch (failed.name) {
    case IS_STRING:
      return 'Must be text';
    case IS_LENGTH:
      return lengthMessage(failed, value);
    case MIN_LENGTH:
      return `Must be at least ${String(failed.constraints[0])} characters`;
    case MAX_LENGTH:
      return `Must be at most ${String(failed.constraints[0])} characters`;
    case IS_NOT_BLANK:
      return 'Must not be blank';
    case IS_SINGLE_LINE:
      return 'Must be a single line';
    case IS_INT:
    case IS_NUMBER:
    case MIN:
    case MAX:
      return numberMessage(checks);
    case IS_DIVISIBLE_BY:
      return `Must be a multiple of ${String(failed.constraints[0])}`;
    case IS_BOOLEAN:
      return 'Must be true or false';
    case IS_IN:
      return `Must be one of ${(failed.constraints[0] as unknown[]).join(', ')}`;
    case IS_UUID:
    case IS_LOWERCASE:
      return caseAndUuidMessage(checks);
    case IS_OBJECT:
      return 'Must be an object';
    case IS_ARRAY:
      return 'Must be a list';
    case ARRAY_MIN_SIZE:
    case ARRAY_MAX_SIZE:
      return listSizeMessage(checks);
    default:
      return undefined;
  }
}

const has = (checks: Constraint[], name: string) => checks.some((check) => check.name === name);

const findLimit = (checks: Constraint[], name: string) =>
  checks.find((check) => check.name === name)?.constraints[0] as number | undefined;

function lengthMessage({ constraints }: Constraint, value: unknown): string {
  const [min, max] = constraints as [number, number];
  if (typeof value !== 'string') return 'Must be text';
  if (value.length > max) return `Must be at most ${max} characters`;
  return min === 1 ? 'Must not be empty' : `Must be at least ${min} characters`;
}

function caseAndUuidMessage(checks: Constraint[]): string {
  if (!has(checks, IS_UUID)) return 'Must be in lower case';
  return has(checks, IS_LOWERCASE) ? 'Must be a UUID in lower case' : 'Must be a UUID';
}

function numberMessage(checks: Constraint[]): string | undefined {
  const min = findLimit(checks, MIN);
  const max = findLimit(checks, MAX);
  if (min === undefined || max === undefined) return undefined;
  return `Must be a ${has(checks, IS_INT) ? 'whole number' : 'number'} from ${min} to ${max}`;
}

function listSizeMessage(checks: Constraint[]): string | undefined {
  const max = findLimit(checks, ARRAY_MAX_SIZE);
  if (max === undefined) return undefined;
  return `Must have ${findLimit(checks, ARRAY_MIN_SIZE) ?? 0} to ${max} items`;
}
