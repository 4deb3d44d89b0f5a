import {
  isSalesTextId,
  isToolOn,
  toTool,
  type CatalogueResources,
  type Course,
  type Resource,
  type SiteTexts,
} from '@academy/contracts';
import { createSalesTexts } from './neutral-sales-texts';

const WORDS_A_MINUTE = 200;

export function toCatalogueResources(course: Course, resources: Resource[]): CatalogueResources {
  const view: CatalogueResources = {
    tools: [],
    caseStudies: [],
    templates: [],
    texts: createSalesTexts(course),
  };

  for (const { kind, id, value } of resources) {
    if (kind === 'tool') view.tools.push(toTool(id, value));
    else if (kind === 'template') view.templates.push({ id, ...value });
    else if (kind === 'case-study') {
      const readingTime = Math.ceil(value.content.split(/\s+/).length / WORDS_A_MINUTE);
      view.caseStudies.push({ id, ...value, readingTime });
    } else if (isSalesTextId(id)) Object.assign(view.texts, { [id]: value });
  }
  return view;
}

/** Whether it belongs to the whole academy, as the brand, the contact and the legal texts do. */
export const isAcademyText = ({ kind, id }: Pick<Resource, 'kind' | 'id'>) =>
  kind === 'text' && !isSalesTextId(id);

export function toAcademyTexts(resources: Resource[]) {
  const entries = resources.filter(isAcademyText).map(({ id, value }) => [id, value]);
  return Object.fromEntries(entries) as Pick<SiteTexts, 'brand' | 'contact' | 'terms' | 'privacy'>;
}

/** Whether the course's switches let learners have it. */
export function isSwitchedOn({ kind, id, value }: Resource, { extras }: Course): boolean {
  if (kind === 'tool') return isToolOn(value, extras);
  if (kind === 'case-study') return extras.caseStudies;
  return kind !== 'text' || id !== 'services' || extras.services;
}
