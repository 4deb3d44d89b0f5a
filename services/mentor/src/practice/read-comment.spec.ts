import { readComment } from './read-comment';

const PASSAGES = ['We answer 40 quotes a month.', 'Łucja checks each one.', '我们每周检查一次。'];

it.each([
  ['Quote: "40 quotes a month"\nComment: Good.', PASSAGES[0], 'Good.'],
  ['**Quote:** lucja checks each\n**Comment:** Say when.', PASSAGES[1], 'Say when.'],
  ['Comment: Good.\nQuote: 每周检查', PASSAGES[2], 'Good.'],
  [`Quote: ${PASSAGES[0]} ${PASSAGES[1]} And more besides.\nComment: Good.`, PASSAGES[0], 'Good.'],
  ['Quote: we hired three more mechanics\nComment: Good.', null, 'Good.'],
  ['Quote: none\nComment: It is about something else.', null, 'It is about something else.'],
  ['Just some advice.', null, 'Just some advice.'],
])('reads %j', (reply, quote, comment) => {
  expect(readComment(reply, PASSAGES)).toEqual({ quote, comment });
});
