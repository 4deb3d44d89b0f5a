import { checkMailSetup } from './launch-findings';

it.each([
  ['smtp.example.com', 'done'],
  [null, 'todo'],
])('with the mail server %s, mail is %s', (server, status) => {
  expect(checkMailSetup({ server, from: 'hello@example.com' }).status).toBe(status);
});
