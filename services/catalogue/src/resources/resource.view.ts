import { toTool, type CatalogueResources, type Resource, type SiteTexts } from '@academy/contracts';

const WORDS_A_MINUTE = 200;

export function toCatalogueResources(resources: Resource[]): CatalogueResources {
  const view: CatalogueResources = {
    tools: [],
    caseStudies: [],
    templates: [],
    texts: {} as SiteTexts,
  };

  for (const { kind, id, value } of resources) {
    if (kind === 'tool') view.tools.push(toTool(id, value));
    else if (kind === 'template') view.templates.push({ id, ...value });
    else if (kind === 'text') Object.assign(view.texts, { [id]: value });
    else {
      const readingTime = Math.ceil(value.content.split(/\s+/).length / WORDS_A_MINUTE);
      view.caseStudies.push({ id, ...value, readingTime });
    }
  }
  return view;
}
