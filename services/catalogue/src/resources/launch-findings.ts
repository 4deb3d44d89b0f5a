import {
  asOptional,
  doneFinding,
  todoFinding,
  type AnswerOf,
  type Contact,
  type SiteTexts,
} from '@academy/contracts';

const ADAPT_LEGAL_TEXT =
  'The sample is not legal advice. Adapt it to your business and your country.';
const CHECK_CLAIMS = 'It describes the shipped course. Check that it is true of yours.';

export function checkSiteTexts(texts: SiteTexts): AnswerOf<'catalogue.launch-findings'> {
  const checkText = (id: keyof SiteTexts, fix: string) =>
    texts[id].sample ? todoFinding('Still as it was shipped.', fix, id) : doneFinding('Your own.');

  return {
    contact: checkContact(texts.contact),
    terms: checkText('terms', ADAPT_LEGAL_TEXT),
    privacy: checkText('privacy', ADAPT_LEGAL_TEXT),
    services: checkText('services', 'Put in your own services and figures.'),
    brand: asOptional(checkText('brand', 'Make the academy look like yours.')),
    landing: asOptional(checkText('landing', CHECK_CLAIMS)),
    pricing: asOptional(checkText('pricing', CHECK_CLAIMS)),
    faq: asOptional(checkText('faq', CHECK_CLAIMS)),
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
