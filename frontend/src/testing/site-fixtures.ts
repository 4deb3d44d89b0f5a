import type { SavedFeature, SiteTexts } from '@academy/api-types';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const shipped = <Name extends keyof SiteTexts>(name: Name) =>
  parse(readFileSync(`services/catalogue/content/site/${name}.yaml`, 'utf8')) as SiteTexts[Name];

const withDefault = <Item extends Pick<SavedFeature, 'shown'>>(items: Item[]) =>
  items.map((item) => Object.assign({ shown: 'always' }, item));

const pricing = shipped('pricing');
const faq = shipped('faq');

/** Read from the course files, so that the screens' tests hold the shipped words too. */
export const SHIPPED_TEXTS = {
  brand: shipped('brand'),
  landing: shipped('landing'),
  pricing: { ...pricing, features: withDefault(pricing.features) },
  faq: { ...faq, questions: withDefault(faq.questions) },
};
