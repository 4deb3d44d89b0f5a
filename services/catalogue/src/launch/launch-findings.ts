import {
  asOptional,
  doneFinding,
  MAIN_COURSE_ID,
  todoFinding,
  type Contact,
  type Course,
  type EditableTexts,
  type SalesTextId,
  type TextFindings,
} from '@academy/contracts';

const ADAPT_LEGAL_TEXT =
  'The sample is not legal advice. Adapt it to your business and your country.';
const CHECK_CLAIMS = 'It describes the shipped course. Check that it is true of yours.';

/** The sales texts among `texts` are this course's. */
export function checkSiteTexts(texts: EditableTexts, course: Course): TextFindings {
  const checkText = (id: keyof EditableTexts, fix: string, page: string = id) =>
    texts[id].sample
      ? todoFinding('Still as it was shipped.', fix, page)
      : doneFinding('Your own.');

  function checkSalesText(id: SalesTextId, fix: string) {
    const page = course.id === MAIN_COURSE_ID ? id : `${id}?course=${course.id}`;
    return texts[id].version === 0
      ? todoFinding('A standard text is shown.', 'Put it in your own words.', page)
      : checkText(id, fix, page);
  }

  const isSold = course.access === 'paid';
  return {
    contact: checkContact(texts.contact),
    terms: checkText('terms', ADAPT_LEGAL_TEXT),
    privacy: checkText('privacy', ADAPT_LEGAL_TEXT),
    services: course.extras.services
      ? checkSalesText('services', 'Put in your own services and figures.')
      : null,
    brand: asOptional(checkText('brand', 'Make the academy look like yours.')),
    landing: asOptional(checkSalesText('landing', CHECK_CLAIMS)),
    pricing: isSold ? asOptional(checkSalesText('pricing', CHECK_CLAIMS)) : null,
    faq: isSold ? asOptional(checkSalesText('faq', CHECK_CLAIMS)) : null,
  };
}

/** These domains are reserved for examples, and take no mail. */
const isExample = (email: string) => /[@.]example(\.(com|net|org))?$/i.test(email);

const checkContact = ({ sample, supportEmail, privacyEmail }: Contact) =>
  sample || [supportEmail, privacyEmail].some(isExample)
    ? todoFinding(
        `Learners are told to write to ${supportEmail} and ${privacyEmail}.`,
        'Give addresses that you read.',
        'contact',
      )
    : doneFinding(`Learners write to ${supportEmail}.`);
