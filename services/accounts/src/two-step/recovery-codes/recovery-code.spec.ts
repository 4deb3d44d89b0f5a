import { hashRecoveryCode, newRecoveryCodes } from './recovery-code';

it('makes ten different codes', () => {
  const codes = newRecoveryCodes();
  expect(new Set(codes).size).toBe(10);
  for (const code of codes) expect(code).toMatch(/^(\w{4}-){3}\w{4}$/);
});

it('reads a code as it is copied from paper, and for its owner only', () => {
  const hash = hashRecoveryCode('ana', '10ab-cdef-1234-5678');
  expect(hashRecoveryCode('ana', ' lOAB CDEF–I234 5678')).toBe(hash);
  expect(hashRecoveryCode('ben', '10ab-cdef-1234-5678')).not.toBe(hash);
});
