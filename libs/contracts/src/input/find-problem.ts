import type { ValidationArguments } from 'class-validator';
import { messageFor } from './constraint-messages';
import { findValidator, listChecks, type Constraint, type InputClass } from './constraints';

/**
 * Says what is wrong with a value for one field of an input class, or nothing if it is fine. The
 * value is taken as it is: the field's transforms and conditions do not apply.
 *
 * class-validator's own errors will not do. They name the failed check that is written last, and
 * not the item of a list that failed it.
 */
export function findProblem<Input extends object>(
  type: InputClass<Input>,
  field: keyof Input & string,
  value: unknown,
): string | undefined {
  const checks = listChecks(type, field);
  const problem = describeFirstFailure(
    checks.filter(({ each }) => !each),
    value,
  );
  if (problem !== undefined || !Array.isArray(value)) return problem;

  const itemChecks = checks.filter(({ each }) => each);
  for (const [index, item] of value.entries()) {
    const itemProblem = describeFirstFailure(itemChecks, item);
    if (itemProblem !== undefined) return `Item ${index + 1}: ${itemProblem.toLowerCase()}`;
  }
  return undefined;
}

function describeFirstFailure(checks: Constraint[], value: unknown): string | undefined {
  for (const check of checks) {
    const { constraints, propertyName: property, message } = check;
    const args: ValidationArguments = { value, constraints, property, object: {}, targetName: '' };
    const validator = findValidator(check);
    if (!validator || validator.validate(value, args)) continue;

    if (typeof message === 'function') return message(args);
    return message || (messageFor(check, checks, value) ?? 'Is not valid');
  }
  return undefined;
}
