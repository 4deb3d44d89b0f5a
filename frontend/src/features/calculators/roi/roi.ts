export const INDUSTRIES = {
  ecommerce: { label: 'E-commerce', multiplier: 3.2 },
  saas: { label: 'SaaS', multiplier: 4.1 },
  manufacturing: { label: 'Manufacturing', multiplier: 2.8 },
  healthcare: { label: 'Healthcare', multiplier: 2.5 },
  finance: { label: 'Finance', multiplier: 3.8 },
  marketing: { label: 'Marketing', multiplier: 3.5 },
  consulting: { label: 'Consulting', multiplier: 2.9 },
  other: { label: 'Other', multiplier: 2.5 },
};

export const TOOLS = {
  automation: { label: 'Automation', multiplier: 3 },
  analytics: { label: 'Analytics', multiplier: 2.5 },
  customer_service: { label: 'Customer service', multiplier: 2.8 },
  content_creation: { label: 'Content creation', multiplier: 2.3 },
  predictive: { label: 'Predictive models', multiplier: 3.5 },
  optimization: { label: 'Optimization', multiplier: 2.7 },
  other: { label: 'Other', multiplier: 2.5 },
};

export interface RoiInput {
  investment: number;
  industry: keyof typeof INDUSTRIES;
  tool: keyof typeof TOOLS;
  teamSize: number;
  months: number;
  /** The share of the return that the what-if counts on, from 0 to 1. */
  realised: number;
}

export type Roi = ReturnType<typeof calculateRoi>;

function getTeamFactor(teamSize: number): number {
  if (teamSize > 50) return 1.3;
  return teamSize > 10 ? 1.2 : 1;
}

function scenario({ investment, months }: RoiInput, multiplier: number) {
  const totalReturn = investment * multiplier;
  return {
    totalReturn,
    monthlyReturn: totalReturn / months,
    netProfit: totalReturn - investment,
    /** 1 is 100%. */
    roi: multiplier - 1,
    /** Null when the time frame ends first. */
    paybackMonths: multiplier >= 1 ? Math.round(months / multiplier) : null,
  };
}

export function calculateRoi(input: RoiInput) {
  const teamFactor = getTeamFactor(input.teamSize);
  const multiplier =
    INDUSTRIES[input.industry].multiplier * TOOLS[input.tool].multiplier * teamFactor;

  return {
    ...input,
    teamFactor,
    multiplier,
    full: scenario(input, multiplier),
    whatIf: scenario(input, multiplier * input.realised),
    breakEvenShare: 1 / multiplier,
  };
}
