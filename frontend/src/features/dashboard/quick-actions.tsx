import { isStaff } from '@academy/contracts/access';
import {
  ClipboardCheck,
  Download,
  FileChartColumn,
  Handshake,
  Lightbulb,
  Repeat,
  Settings,
  Trophy,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { Link } from 'react-router-dom';
import { useIsSelling } from '../../shared/account/use-is-selling';
import { useUser } from '../../shared/account/user';
import { useCurrentCourse, type Extra } from '../../shared/course/current-course';
import { Panel } from '../../shared/ui/panel';

interface Action {
  label: string;
  to: string;
  icon: LucideIcon;
  /** It is offered only while the course is sold. */
  sells?: boolean;
  extra?: Extra;
}

const ACTIONS: Action[] = [
  {
    label: 'Take Skill Assessment',
    to: '/skill-assessment',
    icon: ClipboardCheck,
    extra: 'assessment',
  },
  { label: 'Download Templates', to: '/templates', icon: Download },
  { label: 'Do Your Daily Review', to: '/review', icon: Repeat },
  { label: 'Join a Weekly Quest', to: '/challenges', icon: Trophy },
  { label: 'See Your Results Report', to: '/report', icon: FileChartColumn },
  { label: 'Read Case Studies', to: '/case-studies', icon: Lightbulb, extra: 'caseStudies' },
  { label: 'Train Your Team', to: '/team', icon: Users, sells: true },
  { label: 'Get Expert Help', to: '/services', icon: Handshake, extra: 'services' },
];
const ADMIN = { label: 'Admin Dashboard', to: '/admin', icon: Settings };

export function QuickActions() {
  const isSelling = useIsSelling();
  const { extras } = useCurrentCourse();
  const offered = ACTIONS.filter(
    ({ sells, extra }) => (isSelling || !sells) && (!extra || extras?.[extra]),
  );
  const actions = isStaff(useUser()) ? [ADMIN, ...offered] : offered;

  return (
    <Panel title="Quick Actions">
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {actions.map(({ label, to, icon: Icon }) => (
          <li key={to}>
            <Link
              to={to}
              className="flex h-full items-center gap-3 rounded-xl border px-4 py-3 text-sm font-semibold transition-colors hover:bg-canvas"
            >
              <Icon className="size-5 shrink-0 text-brand-ink" /> {label}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
