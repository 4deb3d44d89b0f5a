import { useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { focusAndScrollTo } from '../../shared/lib/page';
import { Tabs } from '../../shared/ui/tabs';
import { LearningTab } from './learning/learning-tab';
import { MetricsTab } from './metrics/metrics-tab';
import { OverviewTab } from './overview-tab';
import type { Results } from './results';
import { RoiTab } from './roi/roi-tab';
import { SkillsTab } from './skills/skills-tab';
import { useShowsSkills } from './skills/use-shows-skills';
import { useShowsBusiness } from './use-shows-business';

export function ResultTabs(results: Results) {
  const element = useRef<HTMLDivElement>(null);
  const showsSkills = useShowsSkills(results);
  const showsBusiness = useShowsBusiness(results);
  const { search } = useLocation();
  const isByLink = useNavigationType() === NavigationType.Push;

  // On a phone the summary fills the screen, and would hide the tab that a link leads to.
  useEffect(() => {
    if (isByLink && new URLSearchParams(search).has('tab')) focusAndScrollTo(element.current);
  }, [isByLink, search]);

  const overview = { id: 'overview', label: 'Overview', content: <OverviewTab {...results} /> };
  const others = [
    { id: 'learning', label: 'Learning Analytics', content: <LearningTab {...results} /> },
    showsBusiness && {
      id: 'impact',
      label: 'Business Impact',
      content: <MetricsTab {...results} />,
    },
    showsSkills && { id: 'skills', label: 'Skill Progress', content: <SkillsTab {...results} /> },
    showsBusiness && { id: 'roi', label: 'ROI Tracking', content: <RoiTab {...results} /> },
  ];

  return (
    <div ref={element} tabIndex={-1}>
      <Tabs label="Analytics" tabs={[overview, ...others.filter((tab) => tab !== false)]} />
    </div>
  );
}
