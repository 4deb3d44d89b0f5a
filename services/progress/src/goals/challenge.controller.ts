import {
  conflict,
  notFound,
  type Actor,
  type CallRequest,
  type ChallengeMode,
  type ChallengeTerms,
  type StartedGoal,
} from '@academy/contracts';
import { addDays, HandleCall, Clock, endOfLearnerDay, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Ledger } from '../xp/xp.repository';
import { levelOf } from '../xp/levels';
import { bonusOf } from './challenge-rules';
import { termsBegunOn } from './goal-definition.decider';
import { Definitions } from './goal-definition.service';
import { wordsFor } from './goal-targets';
import { isAchievable, stepsOf, type WorkLeft } from './goal-progress';
import { Pursuits, type Begun } from './goal.service';

/** A challenge as it stands for one learner. */
interface Challenge {
  id: string;
  terms: ChallengeTerms;
  userChallenge: ChallengeMode['userChallenge'];
}

@Controller()
export class ChallengesController {
  constructor(
    private readonly definitions: Definitions,
    private readonly pursuits: Pursuits,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.challenges')
  async list({ actor }: CallRequest<'progress.challenges'>) {
    const left = await this.pursuits.workLeft(actor);
    return (await this.shownTo(actor)).map((challenge) => this.view(challenge, actor, left));
  }

  @HandleCall('progress.start-challenge')
  async start(request: CallRequest<'progress.start-challenge'>) {
    const { actor, input } = request;
    const find = async () => {
      const challenge = (await this.shownTo(actor)).find(({ id }) => id === input.challengeId);
      if (!challenge) throw notFound('Challenge');
      return challenge;
    };
    const challenge = await find();

    const { minLevel } = challenge.terms;
    const { xp } = await this.ledger.balance(actor.id);
    if (levelOf(xp).currentLevel < minLevel) {
      throw conflict('level_too_low', `This challenge opens at level ${minLevel}.`);
    }
    if (challenge.userChallenge?.isCompleted) {
      throw conflict('challenge_completed', 'You have already completed this challenge.');
    }
    await this.pursuits.begin(this.fromNow(challenge, actor), request);
    return this.view(await find(), actor, await this.pursuits.workLeft(actor));
  }

  /** One that is running or won keeps its terms and its place, even once it is retired. */
  private async shownTo(actor: Actor): Promise<Challenge[]> {
    const all = await this.definitions.all('challenge');
    const tries = await this.pursuits.latest(
      actor.id,
      all.map(({ id }) => ({ kind: 'challenge', id })),
    );

    const shown: Challenge[] = [];
    for (const challenge of all) {
      const { id, terms, retired } = challenge;
      const begun = tries.get(id);
      const userChallenge = begun ? await this.standing(begun, actor) : null;

      if (begun && !userChallenge?.isExpired) {
        shown.push({
          id,
          terms: termsBegunOn('challenge', challenge, begun.pursuit),
          userChallenge,
        });
      } else if (!retired) {
        shown.push({ id, terms, userChallenge });
      }
    }
    return shown;
  }

  private fromNow({ id, terms }: Challenge, actor: Actor): StartedGoal {
    const { name, targets, gemReward: gems, duration } = terms;
    const now = this.clock.now();
    const day = learnerDay(now, actor);
    return {
      ...{ id, kind: 'challenge', name, xp: bonusOf(terms), gems, targets, terms },
      ...{ day, since: now.toISOString(), firstDay: day, lastDay: addDays(day, duration - 1) },
    };
  }

  private view(challenge: Challenge, actor: Actor, left: WorkLeft): ChallengeMode {
    const { id, terms, userChallenge } = challenge;
    const { targets, ...shown } = terms;

    return {
      ...{ id, ...shown, userChallenge },
      rules: { requirements: targets.map(wordsFor) },
      bonusXp: bonusOf(terms),
      achievable: isAchievable(this.fromNow(challenge, actor), [], left),
    };
  }

  private async standing({ pursuit, isCompleted }: Begun, actor: Actor) {
    const steps = stepsOf(pursuit, await this.ledger.since(pursuit.firstDay, actor.id));
    const end = endOfLearnerDay(pursuit.lastDay, actor);
    return {
      ...{ steps, isCompleted, expiresAt: end.toISOString() },
      currentScore: steps.reduce((sum, { done }) => sum + done, 0),
      targetScore: steps.reduce((sum, { target }) => sum + target, 0),
      isExpired: !isCompleted && end <= this.clock.now(),
    };
  }
}
