import type { Site, SiteTexts } from '@academy/api-types';
import { formatPrice } from '../../shared/sales/offer';

const asPlainText = (text: string) => text.replace(/[\\`*_[\]<>~|#&]/g, '\\$&');

/** Puts the academy's own facts into a legal text. A name that is not known is left as it is. */
export function fillIn(
  markdown: string,
  contact: SiteTexts['contact'],
  { offer, accessMode, brand, course, courseCount }: Site,
): string {
  const isOpen = accessMode === 'open';
  const unknown = 'shown on the pricing page';
  const isFree = isOpen || (course?.access === 'free' && courseCount < 2);
  // One text serves every course, so it names a course and its price only while there is just one.
  const soleOffer = courseCount < 2 ? offer : null;
  const priceWithoutOffer = isFree ? 'nothing' : unknown;
  const nameWithoutOffer = courseCount < 2 ? brand.name : `a course of ${brand.name}`;
  const facts = new Map([
    ['supportEmail', contact.supportEmail],
    ['privacyEmail', contact.privacyEmail],
    ['course', soleOffer?.name ?? nameWithoutOffer],
    ['price', soleOffer ? formatPrice(soleOffer) : priceWithoutOffer],
    ['guaranteeDays', String(offer?.guaranteeDays ?? (isOpen ? 0 : unknown))],
  ]);

  return markdown.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const fact = facts.get(name);
    return fact === undefined ? whole : asPlainText(fact);
  });
}
