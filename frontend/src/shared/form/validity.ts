import type { FieldErrors } from '@academy/api-types';

function findProblem(input: HTMLInputElement): string | null {
  const { validity, validationMessage, value, minLength } = input;
  if (validity.customError) return validationMessage;
  if (validity.valueMissing) return 'Must not be empty';
  if (input.inputMode === 'email' && value !== '' && !/.[@＠]./.test(value))
    return 'Must be an e-mail address';
  if (value !== '' && value.length < minLength) return `Must be at least ${minLength} characters`;
  return null;
}

/** What the inputs' own attributes rule out, in the words that the server would use. */
export function findProblems(form: HTMLFormElement): FieldErrors {
  const problems: FieldErrors = {};
  for (const input of form.querySelectorAll('input')) {
    const problem = findProblem(input);
    if (problem) problems[input.name] = problem;
  }
  return problems;
}
