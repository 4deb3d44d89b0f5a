import fc from 'fast-check';
import {
  ApiKeyInput,
  ArchivePartQuery,
  AuditFilter,
  BookmarkChange,
  BrandText,
  ChallengeTerms,
  CouponInput,
  Faq,
  findProblem,
  ImportOptions,
  ModuleInput,
  Paging,
  ProgressReport,
  QuestionInput,
  RatingInput,
  readInput,
  Refusal,
  Registration,
  SectionInput,
} from '..';

const SEEDED = { seed: 1, numRuns: 100 };
const UUID = '3f2b8c1e-5d4a-4b6c-9e7f-0a1b2c3d4e5f';

function messageFor(type, field, value) {
  try {
    readInput(type, { [field]: value });
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.fields[field];
    throw error;
  }
}

describe.each([
  [Registration, 'firstName', undefined, 'Is required'],
  [Registration, 'firstName', null, 'Must be text'],
  [Registration, 'firstName', ' ', 'Must not be empty'],
  [Registration, 'firstName', 'A\nB', 'Must be a single line'],
  [Registration, 'firstName', 'A\n'.repeat(60), 'Must be at most 100 characters'],
  [Registration, 'password', '😀😀😀😀', undefined],
  [Registration, 'lastName', null, undefined],
  [Registration, 'timeZone', '+01:00', 'Must be an IANA time zone, such as Europe/London'],
  [ModuleInput, 'title', null, 'Must be text'],
  [ModuleInput, 'status', 'gone', 'Must be one of published, draft'],
  [ModuleInput, 'preview', 'true', 'Must be true or false'],
  [ModuleInput, 'content', [], 'Must be an object'],
  [ModuleInput, 'objectives', 'One', 'Must be a list'],
  [ModuleInput, 'objectives', Array(21).fill(1), 'Must have 0 to 20 items'],
  [ModuleInput, 'objectives', [['One']], 'Item 1: must be text'],
  [ModuleInput, 'objectives', ['One', 'A\nB', 3], 'Item 2: must be a single line'],
  [SectionInput, 'content', 'x'.repeat(2_000_001), 'Must be at most 2000000 characters'],
  [QuestionInput, 'options', ['One'], 'Must have 2 to 6 items'],
  [SectionInput, 'content', 'x'.repeat(100_001), 'Must be at most 100000 characters'],
  [
    ApiKeyInput,
    'scopes',
    ['all'],
    'Item 1: must be one of events:read, learners:read, access:write',
  ],
  [ProgressReport, 'sectionsCompleted', [0, 1.5], 'Item 2: must be a whole number from 0 to 99'],
  [BookmarkChange, 'secondsAgo', '1', 'Must be a number from 0 to 7776000'],
  [Paging, 'limit', '10', undefined],
  [Paging, 'limit', '0x10', 'Must be a whole number from 1 to 1000'],
  [ImportOptions, 'apply', 'yes', 'Must be true or false'],
  [ArchivePartQuery, 'position', '1', 'Must be a multiple of 1048576'],
  [AuditFilter, 'actorId', UUID, undefined],
  [AuditFilter, 'actorId', UUID.toUpperCase(), 'Must be a UUID in lower case'],
  [AuditFilter, 'from', '2027-02-30', 'Must be a day, such as 2027-01-31'],
  [CouponInput, 'percentOff', 12.345, 'Must have at most 2 decimals'],
  [CouponInput, 'percentOff', 1e-7, 'Must be a number from 0.01 to 100'],
  [ChallengeTerms, 'xpMultiplier', 1.25, 'Must have at most one decimal'],
  [BrandText, 'color', '#fff', 'Must be a colour such as #4f46e5'],
  [
    Faq,
    'answer',
    'It is {free}',
    expect.stringMatching(/^Has \{free\}, which is not one of course/),
  ],
  [RatingInput, 'rating', null, undefined],
  [RatingInput, 'rating', undefined, 'Is required'],
])('case %#', (type, field, value, message) => {
  it(`has the right message for ${type.name}.${field}`, () => {
    expect(messageFor(type, field, value)).toEqual(message);
  });
});

it('counts the length of a text in UTF-16 units', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '😀', '❤️'), minLength: 50, maxLength: 70 });
  fc.assert(
    fc.property(text, (name) => {
      const expected = name.length > 100 ? 'Must be at most 100 characters' : undefined;
      expect(messageFor(Registration, 'firstName', name)).toBe(expected);
    }),
    SEEDED,
  );
});

it('names the first wrong item of a list, and the first thing that is wrong with it', () => {
  const item = fc.constantFrom(
    ['Fine', undefined],
    [7, 'must be text'],
    ['', 'must not be empty'],
    ['\n'.repeat(501), 'must be at most 500 characters'],
    ['\n', 'must not be blank'],
    ['A\tB', 'must be a single line'],
  );
  fc.assert(
    fc.property(fc.array(item, { maxLength: 5 }), (items) => {
      const index = items.findIndex(([, problem]) => problem);
      const expected = index < 0 ? undefined : `Item ${index + 1}: ${items[index][1]}`;
      const objectives = items.map(([value]) => value);
      expect(messageFor(ModuleInput, 'objectives', objectives)).toBe(expected);
    }),
    SEEDED,
  );
});

it('checks a single value as it is, without the transforms of its field', () => {
  expect(findProblem(Registration, 'firstName', ' ')).toBe('Must not be blank');
  expect(findProblem(Registration, 'firstName', 'Ana')).toBeUndefined();
});
