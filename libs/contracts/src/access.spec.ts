import {
  decideAccess,
  hasAccessByRole,
  hasFullAccess,
  hasOwnAccess,
  isOpenToAll,
  requireAccess,
} from './access';

const learner = { role: 'learner', isEnrolled: false, accessMode: 'paid' };
const withFullAccess = [{ isEnrolled: true }, { role: 'admin' }, { accessMode: 'open' }];

it('opens only previews to a learner who is not enrolled', () => {
  expect(decideAccess(learner, { preview: true })).toEqual({ allowed: true });
  expect(decideAccess(learner, { preview: false })).toEqual({
    allowed: false,
    reason: 'access_required',
  });
  expect(hasFullAccess(learner)).toBe(false);
});

it.each(withFullAccess)('opens every published module with %j', (facts) => {
  expect(decideAccess({ ...learner, ...facts }, { preview: false })).toEqual({ allowed: true });
  expect(hasFullAccess({ ...learner, ...facts })).toBe(true);
});

it('tells apart what gives the whole course', () => {
  expect(withFullAccess.map((facts) => hasOwnAccess({ ...learner, ...facts }))).toEqual([
    true,
    true,
    false,
  ]);
  expect(['learner', 'admin'].map(hasAccessByRole)).toEqual([false, true]);
  expect(['paid', 'open'].map(isOpenToAll)).toEqual([false, true]);
});

it.each([{}, ...withFullAccess])('keeps a withdrawn preview closed with %j', (facts) => {
  expect(decideAccess({ ...learner, ...facts }, { preview: true, withdrawn: true })).toEqual({
    allowed: false,
    reason: 'not_published',
  });
});

it.each([
  [{ preview: false }, 403, 'access_required'],
  [{ preview: false, withdrawn: true }, 404, 'not_found'],
])('refuses %j with %i %s', (module, statusCode, code) => {
  expect(() => requireAccess(learner, module)).toThrow(
    expect.objectContaining({ statusCode, code }),
  );
});
