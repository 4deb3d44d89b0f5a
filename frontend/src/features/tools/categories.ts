import type { Tool } from '@academy/api-types';
import {
  ChartLine,
  Code,
  ListChecks,
  Palette,
  PenLine,
  Search,
  Users,
  Workflow,
  type LucideIcon,
} from 'lucide-react';

const CATEGORIES: Record<Tool['category'], { label: string; icon: LucideIcon }> = {
  analytics: { label: 'Analytics', icon: ChartLine },
  automation: { label: 'Automation', icon: Workflow },
  crm: { label: 'CRM', icon: Users },
  research: { label: 'Research', icon: Search },
  creative: { label: 'Creative', icon: Palette },
  content: { label: 'Content', icon: PenLine },
  development: { label: 'Development', icon: Code },
  productivity: { label: 'Productivity', icon: ListChecks },
};

export const categoryLabel = (category: Tool['category']) => CATEGORIES[category].label;

/** The categories that have tools, with how many. */
export const listCategories = (tools: Tool[]) =>
  Object.entries(CATEGORIES)
    .map(([id, category]) => ({
      id,
      ...category,
      count: tools.filter((t) => t.category === id).length,
    }))
    .filter(({ count }) => count > 0);
