import {
  type Actor,
  type CallRequest,
  type FieldErrors,
  invalid,
  type ListedChallenge,
  type ListedQuest,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { HandleCall, Clock, learnerDay, mondayOf } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { bonusOf, challengeProblems } from './challenge-rules';
import { versionOf } from './goal-definition.decider';
import { Definitions } from './goal-definition.service';
import { wordsFor } from './goal-targets';
import { Pursuits } from './goal.service';
import { goalOf, questProblems, questsOf } from './quest-rules';

/** The editors of quests and challenges, for admins. */
@Controller()
export class DefinitionsController {
  constructor(
    private readonly definitions: Definitions,
    private readonly pursuits: Pursuits,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.list-quests')
  async quests({ actor }: RequestContext<Actor>): Promise<ListedQuest[]> {
    const all = await this.definitions.all('quest');
    const course = await this.pursuits.wholeCourse();
    const offered = questsOf(mondayOf(learnerDay(this.clock.now(), actor)), all);

    return all.map((quest) => ({
      ...{ id: quest.id, retired: quest.retired, ...quest.terms },
      version: versionOf(quest),
      requirements: [wordsFor(goalOf(quest.terms))],
      possible: isFine(questProblems(quest.terms, course)),
      thisWeek: offered.includes(quest),
    }));
  }

  @HandleCall('progress.save-quest')
  async saveQuest(request: CallRequest<'progress.save-quest'>) {
    const { id, type } = savingOf(request.input);
    const { version } = request.input;
    const terms = { ...request.input.terms, note: request.input.terms.note ?? null };
    refuse(questProblems(terms, await this.pursuits.wholeCourse()));

    await this.definitions.execute({ kind: 'quest', id }, { type, terms, version }, request);
    return withId(id, await this.quests(request));
  }

  @HandleCall('progress.retire-quest')
  async retireQuest(request: CallRequest<'progress.retire-quest'>) {
    const { id, retired } = request.input;
    await this.definitions.execute({ kind: 'quest', id }, { type: 'retire', retired }, request);
    return withId(id, await this.quests(request));
  }

  @HandleCall('progress.list-challenges')
  async challenges(): Promise<ListedChallenge[]> {
    const course = await this.pursuits.wholeCourse();

    return (await this.definitions.all('challenge')).map((challenge) => ({
      ...{ id: challenge.id, retired: challenge.retired, ...challenge.terms },
      version: versionOf(challenge),
      requirements: challenge.terms.targets.map(wordsFor),
      possible: isFine(challengeProblems(challenge.terms, course)),
      bonusXp: bonusOf(challenge.terms),
    }));
  }

  @HandleCall('progress.save-challenge')
  async saveChallenge(request: CallRequest<'progress.save-challenge'>) {
    const { id, type } = savingOf(request.input);
    const { terms, version } = request.input;
    refuse(challengeProblems(terms, await this.pursuits.wholeCourse()));

    await this.definitions.execute({ kind: 'challenge', id }, { type, terms, version }, request);
    return withId(id, await this.challenges());
  }

  @HandleCall('progress.retire-challenge')
  async retireChallenge(request: CallRequest<'progress.retire-challenge'>) {
    const { id, retired } = request.input;
    await this.definitions.execute({ kind: 'challenge', id }, { type: 'retire', retired }, request);
    return withId(id, await this.challenges());
  }
}

const savingOf = ({ id }: { id?: string }) =>
  id ? ({ id, type: 'edit' } as const) : ({ id: randomUUID(), type: 'create' } as const);

const isFine = (problems: FieldErrors) => Object.keys(problems).length === 0;

function refuse(problems: FieldErrors): void {
  if (!isFine(problems)) throw invalid(problems);
}

function withId<Item extends { id: string }>(id: string, items: Item[]): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw notFound('Quest or challenge');
  return item;
}
