import {
  ParseJobIdPipe,
  ParseSeatPipe,
  ParseSlugPipe,
  ParseUuidPipe,
  ParseVersionPipe,
} from './param.pipe';

const UUID = '3f2b8c1e-5d4a-4b6c-9e7f-0a1b2c3d4e5f';

const parse = (Pipe, text) => new Pipe().transform(text, { type: 'param', data: 'id' });

it.each([
  [UUID, ParseUuidPipe, UUID],
  ['how-ai-works', ParseSlugPipe, 'how-ai-works'],
  ['1000', ParseSeatPipe, 1000],
  ['3', ParseVersionPipe, 3],
  ['999999999999999999', ParseJobIdPipe, '999999999999999999'],
])('takes %s', (text, Pipe, value) => {
  expect(parse(Pipe, text)).toBe(value);
});

it.each([
  [UUID.toUpperCase(), ParseUuidPipe, 'Must be a UUID in lower case'],
  ['1001', ParseSeatPipe, 'Must be a whole number from 1 to 1000'],
  ['01', ParseSeatPipe, 'Must be a whole number from 1 to 1000'],
  ['1e3', ParseVersionPipe, 'Must be the number of a version'],
  ['0', ParseJobIdPipe, 'Must be the number of a job'],
])('refuses %s, and names the parameter', (text, Pipe, problem) => {
  expect(() => parse(Pipe, text)).toThrow(`id: ${problem}`);
});
