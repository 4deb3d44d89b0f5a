import { checkPayments, checkSeller } from './launch-findings';

it.each([
  ['live', 'done'],
  ['test', 'todo'],
  ['sandbox', 'todo'],
])('in %s mode, payments are %s', (mode, status) => {
  expect(checkPayments({ mode, forSale: true }, 'https://learn.example.com').status).toBe(status);
});

it.each([
  ['Leeds', 'done'],
  [null, 'todo'],
])("with the address %s, the seller's details are %s", (address, status) => {
  expect(checkSeller({ name: 'Example Ltd', address }).status).toBe(status);
});
