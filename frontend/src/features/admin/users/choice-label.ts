const SPELLINGS = new Map([
  ['saas', 'SaaS'],
  ['ecommerce', 'E-commerce'],
  ['hands_on', 'Hands-on'],
]);

/** A stored choice, such as `small_business`, as words. */
export const choiceLabel = (choice: string) =>
  SPELLINGS.get(choice) ?? choice.charAt(0).toUpperCase() + choice.slice(1).replaceAll('_', ' ');
