import { TestClock } from '@academy/testing';
import { hashOfToken, newToken } from '../token';
import { MailQueue } from './mail.queue';
import { refreshLinks, withholdLinks } from './mail-links';

it('drops a message whose time has passed, and sends the others', async () => {
  const sent = [];
  const jobs = { define: ({ run }) => ({ schedule: (message) => run(message, {}, '1') }) };
  const mail = new MailQueue(
    jobs,
    { send: ({ to }) => sent.push(to) },
    new TestClock('2027-03-01T12:00Z'),
  );

  await mail.queue({ to: 'late', expiresAt: '2027-03-01T11:59Z' });
  await mail.queue({ to: 'in time', expiresAt: '2027-03-01T12:01Z' });
  await mail.queue({ to: 'any time' });
  expect(sent).toEqual(['in time', 'any time']);
});

describe('the links of a message', () => {
  const token = newToken();
  const renewed = newToken();
  const textWith = (each) =>
    `Open:\n\nhttps://a.example/reset?token=${each}\nhttps://a.example/api/login?returnTo=%2Fjoin%3Ftoken%3D${each}\n\nBye`;
  const message = { text: textWith(token) };
  const links = (isExpiring) => ({
    isExpiring: async () => isExpiring,
    renew: async (hash) => (hash === hashOfToken(token) ? renewed : undefined),
  });

  it('are left alone while they have time left, and renewed when they have not', async () => {
    expect(await refreshLinks(message, links(false))).toBe(message);
    expect(await refreshLinks(message, links(true))).toEqual({ text: textWith(renewed) });
  });

  it('are withheld however often it fails, and renewed for a retry', async () => {
    const kept = withholdLinks(withholdLinks(message));
    expect(kept.text).not.toContain(token);
    expect(await refreshLinks(kept, links(false))).toEqual({ text: textWith(renewed) });
  });
});
