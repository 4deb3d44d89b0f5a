import type { AcademyFacts, AcademyRecordName, AcademyTopic } from '@academy/contracts';
import type { QuestionContext } from '../../answers/question-context';
import { describeAccess, describeRenewal } from './access';
import {
  explainDataDownload,
  explainDeletion,
  explainEmail,
  explainName,
  explainPassword,
  explainReminders,
} from './account';
import { describeCertificate } from './certificate';
import { explainContact } from './contact';
import { describePayments, describeReceipts, describeRefund } from './orders';
import { describePrice } from './price';
import { describeLevel, describeStreak } from './rewards';
import { explainNotes, explainOffline, explainPlaybook } from './study';
import { describeTeam } from './team';

interface Reply {
  needs: AcademyRecordName[];
  /** In Markdown. Any record that it needs is missing while its service is down. */
  write: (questionContext: QuestionContext, facts: AcademyFacts) => string;
}

export const REPLIES: Record<AcademyTopic, Reply> = {
  refund: { needs: ['billing', 'products', 'contact'], write: describeRefund },
  receipt: { needs: ['billing'], write: describeReceipts },
  payment: { needs: ['billing', 'contact'], write: describePayments },
  renewal: { needs: ['billing'], write: describeRenewal },
  price: { needs: ['billing', 'products'], write: describePrice },
  access: { needs: ['billing', 'products', 'contact'], write: describeAccess },
  team: { needs: ['billing', 'products', 'teams'], write: describeTeam },
  certificate: { needs: ['certificate', 'contact'], write: describeCertificate },
  streak: { needs: ['stats', 'level'], write: describeStreak },
  level: { needs: ['level'], write: describeLevel },
  password: { needs: [], write: explainPassword },
  email: { needs: [], write: explainEmail },
  name: { needs: ['contact'], write: explainName },
  reminders: { needs: ['studyPlan'], write: explainReminders },
  deletion: { needs: [], write: explainDeletion },
  data: { needs: [], write: explainDataDownload },
  offline: { needs: [], write: explainOffline },
  notes: { needs: [], write: explainNotes },
  playbook: { needs: [], write: explainPlaybook },
  contact: { needs: ['contact'], write: explainContact },
};
