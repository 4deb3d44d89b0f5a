import type { Offer, SavedFeature, Site } from '@academy/api-types';
import type { SalesFact } from '@academy/contracts';
import { isAboutAi } from '@academy/contracts/subject';
import { formatList, plural, roughDuration } from '../../shared/lib/format';
import { formatPrice } from '../../shared/sales/offer';

const NAME = /\{(\w+)\}/g;

/** False for what the academy has none of. */
function collectFacts(offer: Offer, site: Site): Record<SalesFact, string | false> {
  const counted = (count: number, noun: string) => count > 0 && plural(count, noun);
  const minutes = site.modules.reduce((sum, module) => sum + module.estimatedMinutes, 0);
  const templates = counted(site.templateCount, 'template');
  const isAi = isAboutAi(site.course);
  const tools = counted(site.toolCount, isAi ? 'AI business tool' : 'tool');
  const materials = [
    isAi && 'Ready-to-copy prompts',
    templates,
    tools && `a guide to ${tools}`,
  ].filter((each) => each !== false);

  return {
    course: offer.name,
    price: formatPrice(offer),
    guaranteeDays: offer.guaranteeDays > 0 && String(offer.guaranteeDays),
    guaranteePeriod: counted(offer.guaranteeDays, 'day'),
    maxSeats: String(offer.maxSeats),
    modules: counted(site.modules.length, 'module'),
    duration: minutes > 0 && roughDuration(minutes),
    tools: counted(site.toolCount, 'tool'),
    templates,
    materials: materials.length > 0 && formatList(materials),
  };
}

/**
 * The items that hold for this offer, with their texts filled in. Every figure is the academy's
 * own, and an item that names something of which it has none is left out.
 */
export function fillIn<Item extends Pick<SavedFeature, 'shown'>>(
  items: Item[],
  getTexts: (item: Item) => string[],
  { offer, site }: { offer: Offer; site: Site },
): string[][] {
  const facts = new Map(Object.entries(collectFacts(offer, site)));
  const condition = offer.guaranteeDays > 0 ? 'with-guarantee' : 'without-guarantee';
  const isTrue = (text: string) =>
    [...text.matchAll(NAME)].every(([, name = '']) => facts.get(name));

  return items
    .filter(({ shown }) => shown === 'always' || shown === condition)
    .map(getTexts)
    .filter((texts) => texts.every(isTrue))
    .map((texts) =>
      texts.map((text) => text.replace(NAME, (_, name: string) => String(facts.get(name)))),
    );
}
