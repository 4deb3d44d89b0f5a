import { unavailable } from '@academy/contracts';
import { TestClock } from '@academy/testing';
import { PrivacyController } from './privacy.controller';

const context = { actor: { id: 'ana' }, requestId: 'request-1' };

it.each(['accounts', 'progress', 'payments', 'mentor'])(
  'gives no file at all while %s is down',
  async (down) => {
    const call = async (name) => {
      if (name === `${down}.personal-data`) throw unavailable();
      return name === 'accounts.read' ? [{ email: 'ana@example.com' }] : {};
    };
    const limits = { spend: async () => undefined };
    const privacy = new PrivacyController({ call }, null, null, limits, null, new TestClock());

    await expect(privacy.ownData(context, {})).rejects.toMatchObject({ statusCode: 503 });
  },
);
