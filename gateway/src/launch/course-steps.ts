import {
  doneFinding,
  type FirstCourse,
  formatMoney,
  type LaunchFinding,
  ownProductId,
  type PriceList,
} from '@academy/contracts';

const todo = (detail: string, fix: string, page: string): LaunchFinding => ({
  status: 'todo',
  detail,
  fix,
  page,
});

/** What an academy that started empty must do to its first course. Null is a step that does not apply. */
export function checkFirstCourse(course: FirstCourse, prices: PriceList | undefined) {
  const { id, title, status, access, moduleCount } = course;
  return {
    modules:
      moduleCount > 0
        ? doneFinding(
            `“${title}” has ${moduleCount} published ${moduleCount === 1 ? 'module' : 'modules'}.`,
          )
        : todo(
            `“${title}” has no published module.`,
            'Write and publish its modules, or import a course archive.',
            `/admin/modules?course=${id}`,
          ),
    price: access === 'paid' && prices ? checkPrice(course, prices) : null,
    publishing:
      status === 'published'
        ? doneFinding(`“${title}” is published.`)
        : todo(
            `“${title}” is not published, so visitors cannot see it.`,
            'Publish it when it is ready.',
            `/admin/courses/${id}`,
          ),
  };
}

function checkPrice({ id, title }: FirstCourse, { terms, products }: PriceList): LaunchFinding {
  const product = products.find((each) => each.id === ownProductId(id));
  if (product?.price) {
    return doneFinding(`“${title}” costs ${formatMoney(product.price, terms.currency)}.`);
  }
  // An academy's first price is set together with its currency.
  const page = products.length > 1 ? `/admin/courses/${id}/price` : '/admin/settings/offer';
  return todo(`“${title}” has no price.`, 'Set its price, or make the course free.', page);
}
