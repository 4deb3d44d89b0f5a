import {
  conflict,
  notFound,
  type Actor,
  type ChallengeMode,
  type ChallengeRef,
  type ChallengeTerms,
  type GoalScope,
  type RequestContext,
  type StartedGoal,
} from '@academy/contracts';
import { addDays, Clock, endOfLearnerDay, learnerDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { levelForXp } from '../xp/levels';
import { XpRepository } from '../xp/xp.repository';
import { calculateBonusXp } from './challenge-rules';
import { termsAtStart } from './goal-definition.decider';
import { GoalDefinitionRepository } from './goal-definition.repository';
import { countSteps, isAchievable, type WorkLeft } from './goal-progress';
import { describeTarget } from './goal-targets';
import { GoalService } from './goal.service';
import { StartedGoalRepository, type GoalStatus } from './started-goal.repository';

/** A challenge as it stands for one learner. */
interface LearnerChallenge {
  id: string;
  terms: ChallengeTerms;
  userChallenge: ChallengeMode['userChallenge'];
}

@Injectable()
export class ChallengeService {
  constructor(
    private readonly definitions: GoalDefinitionRepository,
    private readonly startedGoals: StartedGoalRepository,
    private readonly goals: GoalService,
    private readonly xp: XpRepository,
    private readonly clock: Clock,
  ) {}

  /** One that nobody could complete in this academy is left out, unless the learner has tried it. */
  async list(actor: Actor, scope: GoalScope): Promise<ChallengeMode[]> {
    const workLeft = await this.goals.getWorkLeft(actor, scope);
    const challenges = await this.listShown(actor);
    const views = challenges.map((challenge) => this.toView(challenge, actor, workLeft));
    const isInReach = ({ achievable, userChallenge }: ChallengeMode) =>
      achievable || userChallenge !== null;
    if (views.every(isInReach)) return views;

    const allWork = await this.goals.getWorkInCourses();
    const possibleIds = challenges
      .filter((challenge) => isAchievable(this.toGoalStartingNow(challenge, actor), [], allWork))
      .map(({ id }) => id);
    return views.filter((view) => isInReach(view) || possibleIds.includes(view.id));
  }

  async start(
    { challengeId, ...scope }: ChallengeRef & GoalScope,
    context: RequestContext<Actor>,
  ): Promise<ChallengeMode> {
    const { actor } = context;
    const challenge = await this.getChallenge(challengeId, actor);
    const { minLevel } = challenge.terms;
    const { xp } = await this.xp.getBalance(actor.id);
    if (levelForXp(xp).currentLevel < minLevel) {
      throw conflict('level_too_low', `This challenge opens at level ${minLevel}.`);
    }
    if (challenge.userChallenge?.isCompleted) {
      throw conflict('challenge_completed', 'You have already completed this challenge.');
    }

    await this.goals.start(this.toGoalStartingNow(challenge, actor), context);
    const started = await this.getChallenge(challengeId, actor);
    return this.toView(started, actor, await this.goals.getWorkLeft(actor, scope));
  }

  private async getChallenge(challengeId: string, actor: Actor): Promise<LearnerChallenge> {
    const challenge = (await this.listShown(actor)).find(({ id }) => id === challengeId);
    if (!challenge) throw notFound('Challenge');
    return challenge;
  }

  /** One that is running or won keeps its terms and its place, even once it is retired. */
  private async listShown(actor: Actor): Promise<LearnerChallenge[]> {
    const definitions = await this.definitions.list('challenge');
    const started = await this.startedGoals.findLatest(
      actor.id,
      'challenge',
      definitions.map(({ id }) => id),
    );

    const shown: LearnerChallenge[] = [];
    for (const definition of definitions) {
      const { id, terms, retired } = definition;
      const status = started.get(id);
      const userChallenge = status ? await this.getProgress(status, actor) : null;
      if (status && !userChallenge?.isExpired) {
        shown.push({
          id,
          terms: termsAtStart('challenge', definition, status.goal),
          userChallenge,
        });
      } else if (!retired) {
        shown.push({ id, terms, userChallenge });
      }
    }
    return shown;
  }

  private async getProgress({ goal, isCompleted }: GoalStatus, actor: Actor) {
    const steps = countSteps(goal, await this.xp.listSince(actor.id, goal.firstDay));
    const end = endOfLearnerDay(goal.lastDay, actor);
    return {
      steps,
      isCompleted,
      expiresAt: end.toISOString(),
      currentScore: steps.reduce((sum, { done }) => sum + done, 0),
      targetScore: steps.reduce((sum, { target }) => sum + target, 0),
      isExpired: !isCompleted && end <= this.clock.now(),
    };
  }

  private toGoalStartingNow({ id, terms }: LearnerChallenge, actor: Actor): StartedGoal {
    const now = this.clock.now();
    const day = learnerDay(now, actor);
    return {
      id,
      kind: 'challenge',
      name: terms.name,
      xp: calculateBonusXp(terms),
      gems: terms.gemReward,
      targets: terms.targets,
      terms,
      day,
      since: now.toISOString(),
      firstDay: day,
      lastDay: addDays(day, terms.duration - 1),
    };
  }

  private toView(challenge: LearnerChallenge, actor: Actor, workLeft: WorkLeft): ChallengeMode {
    const { id, terms, userChallenge } = challenge;
    const { targets, ...shownTerms } = terms;
    return {
      id,
      ...shownTerms,
      userChallenge,
      rules: { requirements: targets.map(describeTarget) },
      bonusXp: calculateBonusXp(terms),
      achievable: isAchievable(this.toGoalStartingNow(challenge, actor), [], workLeft),
    };
  }
}
