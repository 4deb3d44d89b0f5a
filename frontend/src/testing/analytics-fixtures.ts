import type {
  Analytics,
  AssessmentResult,
  ImpactMetric,
  LearningRecord,
  RoiRecord,
  Totals,
} from '@academy/api-types';
import { builder } from './fixtures';

const SAVED = { label: null, day: '2027-03-30', createdAt: '2027-03-30T09:00:00.000Z' };

export const someTotals = builder<Totals>({
  minutes: 0,
  engagement: null,
  roi: 0,
  totalReturn: 0,
  metrics: 0,
  verifiedMetrics: 0,
});

export const someAnalytics = builder<Analytics>({
  firstDay: '2027-03-01',
  lastDay: '2027-03-30',
  totals: someTotals(),
  totalsBefore: someTotals(),
  learning: [],
  skills: [],
  assessments: [],
  metrics: [],
  roi: [],
});

export const someStudy = builder<LearningRecord>({
  id: 'study',
  moduleId: 'basics',
  day: '2027-03-30',
  sessionDuration: 15,
  actions: 0,
  engagementScore: 50,
});

export const aMetric = builder<ImpactMetric>({
  ...SAVED,
  id: 'cost',
  metricType: 'customer_acquisition_cost',
  baselineValue: 50,
  currentValue: 40,
  changePercentage: -20,
  improvementPercentage: 20,
  attributedModules: [],
  revision: 'first',
  verificationStatus: 'self_reported',
});

export const anRoiRecord = builder<RoiRecord>({
  ...SAVED,
  id: 'bot',
  label: 'Chatbot',
  investmentAmount: 1000,
  timeInvested: null,
  projectedReturn: 3000,
  actualReturn: null,
  calculationMethod: 'cost_savings',
  roiPercentage: 200,
  projectedRoiPercentage: 200,
});

const inEachSkill = (value: number) => ({
  'AI Fundamentals': value,
  'Business Applications': value,
  'AI Tools': value,
  Implementation: value,
  'ROI & Metrics': value,
});

export const aBaseline = builder<AssessmentResult>({
  overallScore: 50,
  categoryScores: inEachSkill(50),
  skillLevel: 'Beginner+',
  recommendations: [],
  completedAt: '2027-03-02T09:00:00.000Z',
  day: '2027-03-02',
  gain: null,
});

export const aRetake = builder<AssessmentResult>({
  overallScore: 100,
  categoryScores: inEachSkill(100),
  skillLevel: 'Advanced',
  recommendations: [],
  completedAt: '2027-03-20T09:00:00.000Z',
  day: '2027-03-20',
  gain: { overall: 50, categories: inEachSkill(50) },
});
