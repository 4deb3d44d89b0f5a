import { unavailable } from '@academy/contracts';
import { AcademyFactsService } from './academy-facts.service';

/** With every service but the mentor down, and the site's texts still in memory. */
async function gather(found) {
  const calls = [];
  const call = (name) => {
    calls.push(name);
    return name === 'mentor.academy-topic' ? Promise.resolve(found) : Promise.reject(unavailable());
  };
  const resources = { getTexts: async () => ({ contact: { sample: true } }) };
  const service = new AcademyFactsService({ call }, {}, {}, resources);
  const request = { headers: {}, cookies: {} };
  return { facts: await service.gather({}, {}, { actor: {} }, request), calls };
}

it('asks no other service about an ordinary question', async () => {
  expect(await gather(null)).toEqual({ facts: undefined, calls: ['mentor.academy-topic'] });
});

it('leaves out a record whose service is down', async () => {
  const { facts } = await gather({ topic: 'refund', needs: ['billing', 'contact'] });
  expect(facts.records).toEqual({ contact: { sample: true } });
});
