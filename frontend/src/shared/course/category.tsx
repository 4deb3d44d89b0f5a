import { ChartLine, LayoutTemplate, Sparkles, Users, type LucideIcon } from 'lucide-react';
import { Badge } from '../ui/badge';
import type { Tone } from '../ui/tones';

interface CategoryLook {
  icon: LucideIcon;
  tone: Tone;
}

const LOOKS = new Map<string, CategoryLook>([
  ['customer acquisition', { icon: Users, tone: 'warning' }],
  ['ui optimization', { icon: LayoutTemplate, tone: 'neutral' }],
  ['analytics & roi', { icon: ChartLine, tone: 'success' }],
]);
const OTHER: CategoryLook = { icon: Sparkles, tone: 'brand' };

export const categoryLook = (category: string) => LOOKS.get(category.toLowerCase()) ?? OTHER;

export function CategoryBadge({ category }: { category: string }) {
  return <Badge tone={categoryLook(category).tone}>{category}</Badge>;
}
