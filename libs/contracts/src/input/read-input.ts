import { plainToInstance } from 'class-transformer';
import { isObject, validateSync, ValidationTypes, type ValidationError } from 'class-validator';
import { invalid } from '../refusal';
import type { InputClass } from './constraints';
import { findProblem } from './find-problem';
import { refuseUnstorable } from './unstorable';

const MAX_REPORTED_FIELDS = 20;

type FieldProblem = [path: string, problem: string];

/** Checks untrusted data against an input class. Unknown fields are dropped unless `strict`. */
export function readInput<Input extends object>(
  type: InputClass<Input>,
  data: unknown,
  { strict = false, maxFields = MAX_REPORTED_FIELDS } = {},
): Input {
  if (!isObject(data)) throw invalid({ body: 'Must be an object' });
  refuseUnstorable(data);

  const input = plainToInstance(type, data);
  const errors = validateSync(input, {
    whitelist: true,
    forbidNonWhitelisted: strict,
    // So the items of a list that is too long are not validated.
    stopAtFirstError: true,
  });
  if (errors.length === 0) return input;
  throw invalid(Object.fromEntries(listProblems(errors, '').slice(0, maxFields)));
}

function listProblems(errors: ValidationError[], prefix: string): FieldProblem[] {
  return errors.flatMap((error): FieldProblem[] => {
    const path = prefix + error.property;
    const problem = describeError(error);
    return problem ? [[path, problem]] : listProblems(error.children ?? [], `${path}.`);
  });
}

/** Undefined if only fields inside this one are wrong. */
function describeError(error: ValidationError): string | undefined {
  const { constraints, property, target } = error;
  if (!constraints || !target) return undefined;
  if (ValidationTypes.WHITELIST in constraints) return 'Is not a known field';
  // YAML can put a date or a set where an object of an input class belongs.
  if ('unknownValue' in constraints) return undefined;
  if (error.value === undefined) return 'Is required';

  const type = target.constructor as InputClass<Record<string, unknown>>;
  return findProblem(type, property, error.value) ?? Object.values(constraints)[0];
}
