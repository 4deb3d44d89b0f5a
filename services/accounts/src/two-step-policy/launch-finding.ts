import { doneFinding, todoFinding, type TwoStepPolicy } from '@academy/contracts';

export function checkTwoStep({ requiredOfStaff, staffWithoutTwoStep }: TwoStepPolicy) {
  if (requiredOfStaff) return doneFinding('It is required of admins and staff.');

  const { length } = staffWithoutTwoStep;
  if (length === 0) return doneFinding('All admins and staff have it, though it is not required.');
  return todoFinding(
    `A password alone opens the back office, for ${length === 1 ? 'one account' : `${length} accounts`}.`,
    'Turn it on for yourself, and require it of staff.',
    'security',
  );
}
