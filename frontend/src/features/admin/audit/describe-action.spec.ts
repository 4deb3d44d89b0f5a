import { describeAction } from './describe-action';

it.each([
  ['POST /api/admin/orders/:id/refund', 'Refunded an order'],
  ['PUT /api/admin/case-studies/:id', 'Saved a case study'],
  ['DELETE /api/admin/widgets/:name', 'Deleted a widget'],
  ['POST /api/admin/email-lists', 'Created an email list'],
  ['GET /api/admin/widgets.csv', 'Downloaded the widgets as CSV'],
  ['POST /api/admin/widgets/:id/versions/:version/restore', 'Widget: versions restore'],
  ['PUT /api/admin/widgets/order', 'Widgets: saved order'],
  ['POST /api/admin/spring-clean', 'Spring clean'],
])('words %s as "%s"', (route, words) => {
  expect(describeAction(route)).toBe(words);
});
