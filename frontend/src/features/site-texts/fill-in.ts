import type { Site, SiteTexts } from '@academy/api-types';
import { formatPrice } from '../../shared/sales/offer';

const asPlainText = (text: string) => text.replace(/[\\`*_[\]<>~|#&]/g, '\\$&');

/** Puts the academy's own facts into a legal text. A name that is not known is left as it is. */
export function fillIn(
  markdown: string,
  contact: SiteTexts['contact'],
  { offer, accessMode, brand }: Site,
): string {
  const isOpen = accessMode === 'open';
  const unknown = 'shown on the pricing page';
  const priceWithoutOffer = isOpen ? 'nothing' : unknown;
  const facts = new Map([
    ['supportEmail', contact.supportEmail],
    ['privacyEmail', contact.privacyEmail],
    ['course', offer?.name ?? brand.name],
    ['price', offer ? formatPrice(offer) : priceWithoutOffer],
    ['guaranteeDays', String(offer?.guaranteeDays ?? (isOpen ? 0 : unknown))],
  ]);

  return markdown.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const fact = facts.get(name);
    return fact === undefined ? whole : asPlainText(fact);
  });
}
