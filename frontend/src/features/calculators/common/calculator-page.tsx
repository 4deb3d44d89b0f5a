import { ArrowLeft } from 'lucide-react';
import { useRef, type ComponentType, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Link, useLocation } from 'react-router-dom';
import { useHasExtra, usePathInCourse } from '../../../shared/course/current-course';
import { focusAndScrollTo } from '../../../shared/lib/page';
import { PageHeading } from '../../../shared/ui/page-heading';
import { Panel } from '../../../shared/ui/panel';
import { evaluate, type Answer, type Calculator } from './calculator';
import { CopyLink } from './copy-link';
import { InputForm } from './input-form';
import { COLUMNS } from './layout';
import { NoResult, whatIsNeeded } from './no-result';
import { toSearch } from './search-params';
import { InputsContext, useAddressInputs, useNavigationKey } from './use-inputs';

const TOOLS = { name: 'Tools', path: '/tools' };
const DASHBOARD = { name: 'Dashboard', path: '/dashboard' };

interface Props<Input, Result> {
  calculator: Calculator<Input, Result>;
  results: ComponentType<Answer<Result>>;
  /** The fields. */
  children: ReactNode;
}

export function CalculatorPage<Input, Result>(props: Props<Input, Result>) {
  return <CalculatorScreen key={useNavigationKey()} {...props} />;
}

function CalculatorScreen<Input, Result>({
  calculator,
  results: Results,
  children,
}: Props<Input, Result>) {
  const { title, text, fields, example, assumptions } = calculator;
  const { pathname } = useLocation();
  const inCourse = usePathInCourse();
  const back = useHasExtra('tools') ? TOOLS : DASHBOARD;
  const outcome = useRef<HTMLDivElement>(null);
  const inputs = useAddressInputs(fields);
  const { problems, answer } = evaluate(calculator, inputs.settled);
  const search = toSearch(inputs.typed, fields);

  function showOutcome() {
    focusAndScrollTo(outcome.current);
  }

  function tryExample() {
    // A result that came after the scroll would push itself out of view.
    flushSync(() => {
      inputs.set(example);
    });
    showOutcome();
  }

  return (
    <InputsContext value={inputs}>
      {/* Saving on blur means that Back finds the last keystrokes before a link was followed. */}
      <div className="page-width py-6 sm:py-8" onBlur={inputs.save}>
        <div className="mb-3 flex items-center justify-between gap-4">
          <Link
            to={inCourse(back.path)}
            className="inline-flex items-center gap-1.5 rounded-xs py-2 text-sm font-medium text-muted hover:text-ink"
          >
            <ArrowLeft className="size-4" /> Back to {back.name}
          </Link>
          <CopyLink address={inCourse(pathname + search)} />
        </div>
        <PageHeading title={title} text={text} />
        <div className={COLUMNS}>
          <Panel title="Your figures">
            <InputForm problems={problems} onCalculated={showOutcome}>
              {children}
            </InputForm>
          </Panel>
          <div ref={outcome} tabIndex={-1} className="grid grid-cols-1 gap-6">
            {answer ? (
              <Results {...answer} />
            ) : (
              <NoResult problems={problems} onExample={search ? undefined : tryExample} />
            )}
            <Panel title="Assumptions">
              <ul className="list-disc space-y-2 pl-5 text-sm text-muted">
                {assumptions.map((assumption) => (
                  <li key={assumption}>{assumption}</li>
                ))}
              </ul>
            </Panel>
          </div>
        </div>
        <p role="status" className="sr-only">
          {answer?.headline ?? whatIsNeeded(problems)}
        </p>
      </div>
    </InputsContext>
  );
}
