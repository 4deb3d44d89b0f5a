import { checkModel } from './launch-findings';

it('counts a model as nice to have', () => {
  expect(checkModel('small').status).toBe('done');
  expect(checkModel(undefined).status).toBe('optional');
});
