export interface Stage {
  name: string;
  count: number;
}

export interface FunnelInput {
  /** The first has somebody in it, and none has more than the one before. */
  stages: Stage[];
  /** Relative: 0.1 takes a rate of 20% to 22%. */
  lift: number;
  saleValue?: number;
}

export type Funnel = ReturnType<typeof analyseFunnel>;
export type Step = ReturnType<typeof stepBetween>;

function stepBetween(from: Stage, to: Stage, sales: number, lift: number) {
  const rate = to.count / from.count;
  const lost = from.count - to.count;
  // Those who are won back go on as the others did. Where nobody went on, that is unknown.
  const salesFrom = (wonBack: number) =>
    to.count > 0 ? (Math.min(wonBack, lost) * sales) / to.count : 0;

  return {
    from,
    to,
    rate,
    lost,
    liftedRate: Math.min(1, rate * (1 + lift)),
    salesFromLift: salesFrom(to.count * lift),
    salesFromPoint: salesFrom(from.count / 100),
  };
}

export function analyseFunnel(input: FunnelInput) {
  const { stages, lift } = input;
  const entered = stages[0]?.count ?? 0;
  const sales = stages.at(-1)?.count ?? 0;
  const steps: Step[] = [];
  for (const [index, from] of stages.entries()) {
    const to = stages[index + 1];
    // A step that nobody reached has no rate.
    if (to && from.count > 0) steps.push(stepBetween(from, to, sales, lift));
  }
  const losingSteps = steps.filter(({ lost }) => lost > 0);

  return {
    ...input,
    entered,
    sales,
    steps,
    overallRate: sales / entered,
    /** Loses the largest share. Missing, like `largestLoss`, when nobody is lost. */
    weakest: losingSteps.toSorted((a, b) => a.rate - b.rate)[0],
    /** Loses the most people. */
    largestLoss: losingSteps.toSorted((a, b) => b.lost - a.lost)[0],
  };
}
