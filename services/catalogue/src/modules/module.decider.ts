import {
  conflict,
  invalid,
  MAX_MODULE_NUMBER,
  notFound,
  readVideo,
  refuseStale,
  type Module,
  type ModuleEvent,
  type ModuleInput,
  type ModuleVersion,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';
import { applyChanges, newModule } from './apply-changes';
import { refuseOversize } from './module-size';

export type ModuleCommand =
  | { type: 'create'; moduleId: string; input: ModuleInput; idSeed: string; lastNumber: number }
  | { type: 'edit'; changes: ModuleInput; idSeed: string }
  | { type: 'move'; changes: ModuleInput; idSeed: string; lastNumber: number }
  | { type: 'restore'; earlier: Module; version?: number }
  | { type: 'delete' | 'unload' }
  | { type: 'import'; module: Module; eventCount: number }
  | { type: 'load-from-files'; module: Module; eventCount?: number };

export type ModuleState = ModuleVersion | 'unknown' | 'deleted';

export const moduleDecider: Decider<ModuleState, ModuleCommand, ModuleEvent> = {
  initial: 'unknown',

  decide(command, state) {
    switch (command.type) {
      case 'create': {
        if (state !== 'unknown') throw conflict('module_exists', 'This module exists.');
        const { moduleId, input, idSeed, lastNumber } = command;
        refuseUnplayable(input.videoUrl);
        const moduleNumber = input.moduleNumber ?? numberAfter(lastNumber);
        const numbered = { ...input, moduleNumber };
        return [savedEvent({ module: newModule(moduleId, numbered, idSeed), author: 'admin' })];
      }
      case 'edit': {
        const current = requireVersion(command.changes.version, state);
        // A module that has such an address already can still be edited.
        if (command.changes.videoUrl !== current.videoUrl) {
          refuseUnplayable(command.changes.videoUrl);
        }
        return revise(current, applyChanges(current, command.changes, command.idSeed), 'admin');
      }
      case 'move': {
        const { changes, idSeed, lastNumber } = command;
        const current = requireVersion(changes.version, state);
        refuseBlindMove(changes);
        // The number that it has was its place in the course that it leaves.
        const { moduleNumber: sent = current.moduleNumber } = changes;
        const moduleNumber = sent === current.moduleNumber ? numberAfter(lastNumber) : sent;
        const numbered = { ...changes, moduleNumber };
        return moduleDecider.decide({ type: 'edit', changes: numbered, idSeed }, state);
      }
      case 'restore': {
        const current = requireVersion(command.version, state);
        // Bringing back old words must not withdraw a module, move it or give it away.
        const { status, courseId, chapter, moduleNumber, preview } = current;
        const kept = { status, courseId, chapter, moduleNumber, preview };
        return revise(current, { ...command.earlier, ...kept }, 'admin');
      }
      case 'delete': {
        const data = { moduleId: requireModule(state).id, author: 'admin' } as const;
        return [{ type: 'academy.catalogue.module-deleted.v1', data }];
      }
      case 'unload': {
        if (typeof state === 'string' || state.author === 'admin') return [];
        const data = { moduleId: state.module.id, author: state.author };
        return [{ type: 'academy.catalogue.module-deleted.v1', data }];
      }
      case 'import': {
        if (typeof state !== 'string') {
          if (state.module.courseId !== command.module.courseId) {
            throw conflict('module_moved', 'This module is in another course.');
          }
          return revise(state.module, command.module, 'admin');
        }
        // A deleted module comes back with its history, and its learners' progress.
        const module = { ...command.module, version: command.eventCount + 1 };
        return [savedEvent({ module, author: 'admin' })];
      }
      case 'load-from-files':
        if (state === 'unknown') {
          // One that was unloaded goes on from the versions that it had.
          const module = { ...command.module, version: (command.eventCount ?? 0) + 1 };
          return [savedEvent({ module, author: 'course-files' })];
        }
        // Once an admin has edited or deleted a module, it is theirs, whatever the files say.
        if (state === 'deleted' || state.author === 'admin') return [];
        return revise(state.module, command.module, 'course-files');
    }
  },

  evolve(_, { type, data }) {
    if (type !== 'academy.catalogue.module-deleted.v1') return data;
    return data.author === 'admin' ? 'deleted' : 'unknown';
  },
};

/** Each event holds the whole module, so only the last is read. */
export function moduleStream(moduleId: string) {
  return {
    name: `module-${moduleId}`,
    decider: moduleDecider,
    owner: moduleId,
    lastEventOnly: true,
  };
}

export function requireModule(state: ModuleState): Module {
  if (typeof state === 'string') throw notFound('Module');
  return state.module;
}

function requireVersion(version: number | undefined, state: ModuleState): Module {
  const current = requireModule(state);
  refuseStale('module', version, current.version);
  return current;
}

const numberAfter = (lastNumber: number) => Math.min(lastNumber + 1, MAX_MODULE_NUMBER);

/** A whole module that was read before it was moved still names its old course. */
function refuseBlindMove({ version, content }: ModuleInput): void {
  if (version !== undefined || content === undefined) return;
  const problem = 'The module is in another course. To move it, send its version too';
  throw conflict('module_moved', `${problem}.`, { courseId: problem });
}

function refuseUnplayable(videoUrl: string | null | undefined): void {
  const video = videoUrl ? readVideo(videoUrl) : undefined;
  if (video?.kind === 'refused') throw invalid({ videoUrl: video.problem });
}

function revise(current: Module, next: Module, author: ModuleVersion['author']): ModuleEvent[] {
  if (isDeepStrictEqual({ ...next, version: current.version }, current)) return [];
  return [savedEvent({ module: { ...next, version: current.version + 1 }, author }, current)];
}

function savedEvent(data: ModuleVersion, before?: Module): ModuleEvent {
  refuseOversize(data.module, before);
  return data.module.status === 'draft'
    ? { type: 'academy.catalogue.module-drafted.v1', data }
    : { type: 'academy.catalogue.module-published.v1', data };
}
