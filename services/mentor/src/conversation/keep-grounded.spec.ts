import { keepGrounded } from './keep-grounded';

it('drops every source and link of a lesson that the model was not given', () => {
  const given = { moduleId: 'bread', sectionId: 'flour' };
  const citations = [given, { moduleId: 'bread', sectionId: 'salt' }];
  const message =
    'See [Flour](/module/bread?section=flour), [Salt](/module/bread?section=salt) and [Cakes](/module/cakes).';

  expect(keepGrounded({ message, citations }, [given])).toEqual({
    message: 'See [Flour](/module/bread?section=flour), Salt and Cakes.',
    citations: [given],
  });
});
