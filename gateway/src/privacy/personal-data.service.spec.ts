import { unavailable } from '@academy/contracts';
import { TestClock } from '@academy/testing';
import { PersonalDataService } from './personal-data.service';

const context = { actor: { id: 'ana' }, requestId: 'request-1' };

it.each(['accounts', 'progress', 'payments', 'mentor'])(
  'gives no file at all while %s is down',
  async (down) => {
    const call = async (name) => {
      if (name === `${down}.personal-data`) throw unavailable();
      return {};
    };
    const limits = { consume: async () => undefined };
    const accounts = { findById: async () => ({ email: 'ana@example.com' }) };
    const personalData = new PersonalDataService({ call }, accounts, limits, new TestClock());

    await expect(personalData.collect('ana', context)).rejects.toMatchObject({ statusCode: 503 });
  },
);
