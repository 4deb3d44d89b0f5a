import { IsIn, IsOptional, IsString } from 'class-validator';
import {
  EmptyToNull,
  IsLink,
  IsNotBlank,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  Trim,
} from '../input';
import type { CourseExtras } from './course.contract';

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

const CALCULATOR =
  /^\/(roi-calculator|ab-test-optimizer|lead-score-calculator|clv-predictor|conversion-analyzer)([/?#]|$)/;

/** A tool that leads to one of the academy's calculators needs their switch too. */
export const isToolOn = ({ url }: Pick<ToolInput, 'url'>, extras: CourseExtras) =>
  extras.tools && (extras.calculators || !CALCULATOR.test(url));

/** @schemaName ToolInput */
export class NewTool extends ToolInput {
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}

export class ToolChange extends NewTool {
  @IsVersion()
  version?: number;
}
