import { AdminAppointmentReaction } from './admin-appointment.reaction';

it("tells the gateways of the console's change of a role, which no call has announced", async () => {
  const told = [];
  await new AdminAppointmentReaction({ notify: (...notice) => told.push(notice) }).react([
    { data: { userId: 'ana', role: 'admin' } },
    { data: { userId: 'ben', role: 'admin' }, actorid: 'cy' },
  ]);
  expect(told).toEqual([['ana', { type: 'account' }]]);
});
