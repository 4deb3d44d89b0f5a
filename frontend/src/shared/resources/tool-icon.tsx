import type { Tool } from '@academy/api-types';
import {
  Bot,
  Brain,
  Calculator,
  ChartColumn,
  ChartLine,
  Code,
  Image,
  Palette,
  PenLine,
  Search,
  Users,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { TONES } from '../ui/tones';

const ICONS: Record<Tool['icon'], LucideIcon> = {
  calculator: Calculator,
  'chart-line': ChartLine,
  users: Users,
  robot: Bot,
  'bar-chart': ChartColumn,
  zap: Zap,
  search: Search,
  image: Image,
  edit: PenLine,
  code: Code,
  palette: Palette,
  brain: Brain,
};

const COLOURS: Record<Tool['color'], string> = {
  primary: TONES.brand,
  success: TONES.success,
  secondary: TONES.neutral,
  warning: TONES.warning,
  accent: 'bg-accent-soft text-accent',
};

export function ToolIcon({ tool }: { tool: Tool }) {
  const Icon = ICONS[tool.icon];
  return (
    <span className={`grid size-10 shrink-0 place-items-center rounded-xl ${COLOURS[tool.color]}`}>
      <Icon className="size-5" />
    </span>
  );
}
