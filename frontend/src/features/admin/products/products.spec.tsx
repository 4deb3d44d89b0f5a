import { screen, waitFor } from '@testing-library/react';
import { aBreadCourse, aCourse, aUser, openApp } from '../../../testing';
import { supportAntDesign } from '../../../testing/ant-design';

const FINANCE = aUser({ staffRoles: ['finance'], permissions: ['offer:read', 'courses:read'] });
const ADMIN = aUser({
  role: 'admin',
  permissions: [...FINANCE.permissions, 'offer:write', 'site:read'],
});
const MAIN = {
  id: 'lifetime',
  version: 1,
  kind: 'course',
  name: 'Growth',
  courseIds: ['main'],
  courses: [],
  price: 89,
  currency: 'USD',
  onSale: true,
  saleStatus: 'on_sale',
};
const BUNDLE = {
  ...MAIN,
  id: 'both',
  version: 4,
  kind: 'bundle',
  name: 'Everything',
  courseIds: ['main', 'bread'],
  saleStatus: 'unlisted',
};

supportAntDesign();

const open = (path, user, answers) =>
  openApp(path, {
    'GET /api/auth/user': user,
    'GET /api/admin/courses': [aCourse(), aBreadCourse({ status: 'archived' })],
    'GET /api/admin/products': [MAIN, BUNDLE],
    ...answers,
  });

it('says why a product is not on sale, and offers finance no change', async () => {
  open('/admin/sales/products', FINANCE);

  await screen.findAllByText('Sourdough is archived.');
  expect(screen.queryByRole('button', { name: /Add Bundle|Edit|off sale/ })).toBeNull();
});

it.each([
  ['7,5', 7.5],
  ['1.234,50', 1234.5],
])('saves a price typed as %s, with the version that was opened', async (text, price) => {
  const save = 'PUT /api/admin/products/both';
  const { api, fill, press } = open('/admin/sales/products/both', ADMIN, { [save]: BUNDLE });

  await fill({ Price: text });
  await press('Save');

  await waitFor(() =>
    expect(api.listBodies(save)).toEqual([
      { name: 'Everything', courseIds: ['main', 'bread'], price, version: 4 },
    ]),
  );
});

it('does not send the course’s title with the offer, unless it was edited there', async () => {
  const offer = {
    ...MAIN,
    guaranteeDays: 30,
    seller: { name: 'Acme', address: null, vatNumber: null, email: null },
  };
  const save = 'PUT /api/admin/offer';
  const { api, fill, press } = open('/admin/settings/offer', ADMIN, {
    'GET /api/admin/products': [MAIN],
    'GET /api/admin/offer': offer,
    [save]: offer,
  });

  await screen.findByLabelText('Course title');
  await fill({ 'Legal name': 'Acme Ltd' });
  await press('Save');

  await waitFor(() => expect(api.listBodies(save)).toHaveLength(1));
  expect(api.listBodies(save)[0]).not.toHaveProperty('name');
});
