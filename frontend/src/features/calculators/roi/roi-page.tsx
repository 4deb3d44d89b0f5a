import { useWording } from '../../../shared/site/use-wording';
import { CalculatorPage } from '../common/calculator-page';
import { ChoiceInput, NumberInput } from '../common/controls';
import { FIELDS, neutralRoiCalculator, roiCalculator } from './roi-calculator';
import { RoiResults } from './roi-results';

export default function RoiPage() {
  const say = useWording();

  return (
    <CalculatorPage calculator={say(roiCalculator, neutralRoiCalculator)} results={RoiResults}>
      <NumberInput field={FIELDS.investment} />
      <ChoiceInput field={FIELDS.industry} />
      <ChoiceInput field={{ ...FIELDS.tool, label: say('AI tool type', FIELDS.tool.label) }} />
      <ChoiceInput field={FIELDS.team} />
      <ChoiceInput field={FIELDS.months} />
    </CalculatorPage>
  );
}
