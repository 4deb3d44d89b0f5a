import { IsIn, IsOptional, IsString } from 'class-validator';
import { EmptyToNull, IsLink, IsNotBlank, IsSingleLine, IsVersion, Length, Trim } from '../input';

const TOOL_CATEGORIES = [
  'analytics',
  'automation',
  'crm',
  'research',
  'creative',
  'content',
  'development',
  'productivity',
] as const;
const TOOL_ICONS = [
  'calculator',
  'chart-line',
  'users',
  'robot',
  'bar-chart',
  'zap',
  'search',
  'image',
  'edit',
  'code',
  'palette',
  'brain',
] as const;
const TOOL_COLORS = ['primary', 'success', 'secondary', 'warning', 'accent'] as const;

export class ToolInput {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  name!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  description!: string;

  @IsIn(TOOL_CATEGORIES)
  category!: (typeof TOOL_CATEGORIES)[number];

  @IsIn(TOOL_ICONS)
  icon: (typeof TOOL_ICONS)[number] = 'robot';

  @IsIn(TOOL_COLORS)
  color: (typeof TOOL_COLORS)[number] = 'primary';

  /** A path, for one of the academy's own. */
  @Trim()
  @IsLink()
  url!: string;

  /** Other words that learners may use for its jobs. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 1000)
  keywords?: string | null;
}

/** An item of `GET /api/ai-tools`. */
export interface Tool extends ToolInput {
  id: string;
  isExternal: boolean;
}

export const toTool = (id: string, value: ToolInput): Tool => ({
  id,
  ...value,
  isExternal: !value.url.startsWith('/'),
});

export class ToolChange extends ToolInput {
  @IsVersion()
  version?: number;
}
