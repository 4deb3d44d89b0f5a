import {
  getMetadataStorage,
  ValidationTypes,
  type MetadataStorage,
  type ValidatorConstraintInterface,
} from 'class-validator';

export type InputClass<Input extends object = object> = new () => Input;

/** What one validation decorator recorded: its name, its arguments (`constraints`) and its options. */
export type Constraint = ReturnType<MetadataStorage['getTargetValidationMetadatas']>[number];

/** Of the class's own fields, and then of those that it inherits. */
export const listConstraints = (type: InputClass): Constraint[] =>
  getMetadataStorage().getTargetValidationMetadatas(type, '', false, false);

/** An import asks for the same field's checks on each of its rows. */
const checksByClass = new WeakMap<InputClass, Constraint[]>();

/** The checks of one field's value, in the order in which they are written. */
export function listChecks(type: InputClass, field: string): Constraint[] {
  let checks = checksByClass.get(type);
  if (!checks) {
    checks = listConstraints(type)
      .filter((constraint) => constraint.type === ValidationTypes.CUSTOM_VALIDATION)
      // Decorators are applied from the bottom up.
      .reverse();
    checksByClass.set(type, checks);
  }
  return checks.filter(({ propertyName }) => propertyName === field);
}

/** class-validator searches all its validators for each one, and a request would ask anew. */
const validatorByCheck = new WeakMap<Constraint, ValidatorConstraintInterface | undefined>();

/** What tests a value against the check. */
export function findValidator(check: Constraint): ValidatorConstraintInterface | undefined {
  if (!validatorByCheck.has(check)) {
    const [found] = getMetadataStorage().getTargetValidatorConstraints(check.constraintCls);
    validatorByCheck.set(check, found?.instance);
  }
  return validatorByCheck.get(check);
}
