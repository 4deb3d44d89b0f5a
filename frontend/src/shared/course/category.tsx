import { ChartLine, LayoutTemplate, Sparkles, Users, type LucideIcon } from 'lucide-react';
import { Badge } from '../ui/badge';
import type { Tone } from '../ui/tones';

interface CategoryStyle {
  icon: LucideIcon;
  tone: Tone;
}

const STYLES = new Map<string, CategoryStyle>([
  ['customer acquisition', { icon: Users, tone: 'warning' }],
  ['ui optimization', { icon: LayoutTemplate, tone: 'neutral' }],
  ['analytics & roi', { icon: ChartLine, tone: 'success' }],
]);
const OTHER: CategoryStyle = { icon: Sparkles, tone: 'brand' };

export const getCategoryStyle = (category: string) => STYLES.get(category.toLowerCase()) ?? OTHER;

export function CategoryBadge({ category }: { category: string }) {
  return <Badge tone={getCategoryStyle(category).tone}>{category}</Badge>;
}
