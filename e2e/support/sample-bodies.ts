import { newEmail, PASSWORD, sampleModule } from '@academy/testing';
import { randomUUID } from 'node:crypto';

// Well-formed bodies, with every field that their routes take.

export const person = () => ({
  email: newEmail(),
  password: PASSWORD,
  firstName: 'Ana',
  lastName: 'Lee',
  timeZone: 'UTC',
});

export const fullModule = () =>
  sampleModule({
    version: 1,
    status: 'draft',
    description: 'About',
    category: 'Other',
    difficulty: 'Advanced',
    goals: ['save_time'],
    skills: ['AI Tools'],
    estimatedMinutes: 5,
    moduleNumber: 70,
    totalModules: 5,
    objectives: ['Learn'],
    imageUrl: '/a.svg',
    videoUrl: 'https://example.com/a.mp4',
    videoThumbnail: '/b.png',
    captionsUrl: '/a.vtt',
  });

export const onboardingAnswers = () => ({
  businessType: 'agency',
  industryExperience: 'expert',
  aiExperience: 'basic',
  primaryGoals: ['save_time'],
  monthlyRevenue: '10k-50k',
  teamSize: '2-5',
  biggestChallenges: ['No time'],
  specificInterests: ['Agents'],
  currentTools: ['Excel'],
  learningPreference: 'hands_on',
  timeCommitment: '3-5_hours',
  businessName: 'Acme',
  businessDescription: 'We make anvils.',
  firstName: 'Ana',
  lastName: 'Lee',
  email: 'ana@example.com',
  phone: '555 0100',
});

export const billingDetails = () => ({ company: 'Acme', address: '1 High St', vatNumber: 'GB1' });
export const basket = () => ({ seats: 2, couponCode: 'UNKNOWN' });
export const purchase = () => ({ ...basket(), ...billingDetails(), email: newEmail() });

export const coupon = () => ({
  code: randomUUID(),
  percentOff: 10,
  expiresAt: '2100-01-01T00:00:00Z',
});

/** As it is by default, since the API suite's files share one academy. */
export const offer = () => ({
  name: 'AI Business Growth Mastery',
  price: 89,
  currency: 'USD',
  guaranteeDays: 30,
});

export const tool = () => ({
  name: 'Anvilator',
  description: 'Counts anvils.',
  category: 'analytics',
  icon: 'robot',
  color: 'primary',
  url: 'https://example.com/',
  keywords: 'smithy',
});

export const caseStudy = () => ({
  title: 'Anvils',
  description: 'About',
  industry: 'other',
  imageUrl: '/a.png',
  timeToRoi: '3 months',
  featured: false,
  illustrative: true,
  content: 'Text.',
  roiPercentage: 40,
});

export const template = () => ({ title: 'Plan', description: 'About', moduleId: 'how-ai-works' });

export const contact = () => ({
  supportEmail: 'help@example.com',
  privacyEmail: 'privacy@example.com',
  website: 'https://example.com/',
  sample: false,
});

const card = { title: 'Title', description: 'About' };
export const servicesText = () => ({
  headline: 'Hello',
  introduction: 'About',
  figures: [{ value: '5', label: 'Years' }],
  services: [{ ...card, points: ['One'] }],
  team: [card],
  actions: [{ ...card, label: 'Go', url: 'https://example.com/' }],
});

export const legalText = () => ({ content: 'Write to {supportEmail}.', sample: false });

export const metric = () => ({
  metricType: 'revenue',
  label: 'Sales',
  attributedModules: ['prompting'],
  baselineValue: 100,
  currentValue: 120,
});

export const roiRecord = () => ({
  label: 'Chatbot',
  calculationMethod: 'cost_savings',
  timeInvested: 5,
  investmentAmount: 100,
  projectedReturn: 300,
  actualReturn: 200,
});

export const question = () => ({
  message: 'Explain this section',
  context: {
    currentPage: '/courses',
    currentModule: 'prompting',
    currentSection: 'show-your-voice',
  },
});

/** In a slot of its own, so that it takes no turn from the quests that other tests join. */
export const sampleQuest = () => ({
  title: 'Two Sections',
  note: 'A short one.',
  icon: 'book',
  slot: 12,
  difficulty: 'easy',
  category: 'skill',
  deed: 'section',
  targetValue: 2,
  xpReward: 33,
  gemReward: 3,
});

export const sampleChallenge = () => ({
  name: 'Warm-up',
  description: 'A short one.',
  icon: 'zap',
  duration: 2,
  minLevel: 1,
  xpMultiplier: 2,
  gemReward: 4,
  targets: [{ deed: 'section', count: 2 }],
});

/** Its address is one that the academy refuses, so that no webhook is ever made. */
export const webhook = () => ({
  url: 'http://127.0.0.1/hook',
  description: 'A CRM',
  paused: true,
  types: ['academy.progress.module-completed.v1'],
});
