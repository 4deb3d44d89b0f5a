import { FLAG_FIELDS, NUMBER_FIELDS, TEXT_LISTS } from './field-types';

it.each([
  [
    'numbers',
    NUMBER_FIELDS,
    [
      'correctAnswer',
      'estimatedMinutes',
      'moduleNumber',
      'passingScore',
      'roiPercentage',
      'timeLimit',
      'totalModules',
      'version',
    ],
  ],
  ['flags', FLAG_FIELDS, ['featured', 'illustrative', 'preview', 'sample', 'shuffleOptions']],
  ['lists of texts', TEXT_LISTS, ['objectives', 'options', 'points']],
])("finds the %s from the inputs' rules", (_, found, expected) => {
  expect([...found]).toEqual(expect.arrayContaining(expected));
  expect(found).not.toContain('title');
});
