import { addedModuleFields, ModuleInput, readInput, upcast } from '@academy/contracts';

describe.each(['academy.catalogue.module-published.v1', 'academy.catalogue.module-drafted.v1'])(
  '%s',
  (type) => {
    const upcastModule = (module) => upcast({ type, data: { module, author: 'admin' } }).data;

    it('gives a module that was stored without tags or captions none', () => {
      expect(upcastModule({ id: 'pricing', title: 'Pricing' })).toMatchObject({
        module: { id: 'pricing', title: 'Pricing', goals: [], skills: [], captionsUrl: null },
        author: 'admin',
      });
    });

    it('keeps those that it has', () => {
      const module = { goals: ['save_time'], skills: ['AI Tools'], captionsUrl: '/a.vtt' };
      expect(upcastModule(module).module).toMatchObject(module);
    });
  },
);

it('has defaults that the input takes, so that an exported module can be imported again', () => {
  const defaults = addedModuleFields();
  expect(readInput(ModuleInput, defaults, { strict: true })).toEqual(defaults);
});
