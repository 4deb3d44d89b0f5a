import { hashText } from '../lib/hash';
import { Badge } from '../ui/badge';
import type { Tone } from '../ui/tones';

const SHIPPED_TONES = new Map<string, Tone>([
  ['ai implementation', 'brand'],
  ['customer acquisition', 'warning'],
  ['ui optimization', 'neutral'],
  ['analytics & roi', 'success'],
]);
const TONES: Tone[] = ['brand', 'success', 'warning', 'accent'];

export function CategoryBadge({ category }: { category: string }) {
  const name = category.toLowerCase();
  const tone = SHIPPED_TONES.get(name) ?? TONES[hashText(name) % TONES.length];
  return <Badge tone={tone}>{category}</Badge>;
}
