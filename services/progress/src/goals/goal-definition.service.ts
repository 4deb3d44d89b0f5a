import {
  conflict,
  invalid,
  notFound,
  type Actor,
  type FieldErrors,
  type GoalKind,
  type InputOf,
  type ListedChallenge,
  type ListedQuest,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService, getMonday } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { calculateBonusXp, challengeProblems } from './challenge-rules';
import { goalDefinitionStream, type DefinitionCommand } from './goal-definition.decider';
import { GoalDefinitionRepository } from './goal-definition.repository';
import { describeTarget } from './goal-targets';
import { GoalService } from './goal.service';
import { questProblems, selectWeeklyQuests, toQuestTarget } from './quest-rules';

const MAX_IN_USE = 50;

/** Admins' editing of quests and challenges. Rewarding never reads these: a try holds its own terms. */
@Injectable()
export class GoalDefinitionService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: GoalDefinitionRepository,
    private readonly goals: GoalService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async listQuests(actor: Actor): Promise<ListedQuest[]> {
    const quests = await this.repository.list('quest');
    const course = await this.goals.getWorkInCourses();
    const offered = selectWeeklyQuests(getMonday(learnerDay(this.clock.now(), actor)), quests);
    return quests.map((quest) => ({
      id: quest.id,
      retired: quest.retired,
      ...quest.terms,
      version: quest.version,
      requirements: [describeTarget(toQuestTarget(quest.terms))],
      possible: isEmpty(questProblems(quest.terms, course)),
      thisWeek: offered.includes(quest),
    }));
  }

  async listChallenges(): Promise<ListedChallenge[]> {
    const course = await this.goals.getWorkInCourses();
    const challenges = await this.repository.list('challenge');
    return challenges.map((challenge) => ({
      id: challenge.id,
      retired: challenge.retired,
      ...challenge.terms,
      version: challenge.version,
      requirements: challenge.terms.targets.map(describeTarget),
      possible: isEmpty(challengeProblems(challenge.terms, course)),
      bonusXp: calculateBonusXp(challenge.terms),
    }));
  }

  async saveQuest(
    input: InputOf<'progress.save-quest'>,
    context: RequestContext<Actor>,
  ): Promise<ListedQuest> {
    const terms = { ...input.terms, note: input.terms.note ?? null };
    refuseProblems(questProblems(terms, await this.goals.getWorkInCourses()));

    const id = input.id ?? randomUUID();
    const type = input.id ? 'edit' : 'create';
    await this.execute('quest', id, { type, terms, version: input.version }, context);
    return getById(id, await this.listQuests(context.actor));
  }

  async saveChallenge(
    input: InputOf<'progress.save-challenge'>,
    context: RequestContext,
  ): Promise<ListedChallenge> {
    const { terms, version } = input;
    refuseProblems(challengeProblems(terms, await this.goals.getWorkInCourses()));

    const id = input.id ?? randomUUID();
    const type = input.id ? 'edit' : 'create';
    await this.execute('challenge', id, { type, terms, version }, context);
    return getById(id, await this.listChallenges());
  }

  async setQuestRetired(
    id: string,
    retired: boolean,
    context: RequestContext<Actor>,
  ): Promise<ListedQuest> {
    await this.execute('quest', id, { type: 'retire', retired }, context);
    return getById(id, await this.listQuests(context.actor));
  }

  async setChallengeRetired(
    id: string,
    retired: boolean,
    context: RequestContext,
  ): Promise<ListedChallenge> {
    await this.execute('challenge', id, { type: 'retire', retired }, context);
    return getById(id, await this.listChallenges());
  }

  private execute<Kind extends GoalKind>(
    kind: Kind,
    id: string,
    command: DefinitionCommand<Kind>,
    context: RequestContext,
  ): Promise<void> {
    return this.db.transaction(async () => {
      const { events } = await this.store.execute(goalDefinitionStream(kind, id), command, context);
      if (events.length === 0) return;

      const inUse = (await this.repository.list(kind)).filter(({ retired }) => !retired);
      if (inUse.length > MAX_IN_USE) {
        throw conflict(
          'too_many',
          `At most ${MAX_IN_USE} ${kind}s can be in use. Retire one first.`,
        );
      }
      this.live.notify(null, { type: 'quests' });
    });
  }
}

const isEmpty = (problems: FieldErrors) => Object.keys(problems).length === 0;

function refuseProblems(problems: FieldErrors): void {
  if (!isEmpty(problems)) throw invalid(problems);
}

function getById<Item extends { id: string }>(id: string, items: Item[]): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw notFound('Quest or challenge');
  return item;
}
