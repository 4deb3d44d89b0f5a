import { canResumeImports } from './learner-import.recovery';

it.each([
  ['account-registered', {}, true],
  ['access-given', { source: 'grant' }, true],
  ['access-ended', { source: 'an order' }, true],
  ['access-ended', { source: 'grant' }, false],
  ['account-erased', {}, false],
  ['email-changed', {}, false],
])('lets a restored import go on only if it can undo nothing: %s %j', (kind, ids, mayGoOn) => {
  expect(canResumeImports({ entries: [{ kind, ids }], isJournalWhole: true })).toBe(mayGoOn);
});

it('stops a restored import when a part of the journal is missing', () => {
  expect(canResumeImports({ entries: [], isJournalWhole: false })).toBe(false);
});
