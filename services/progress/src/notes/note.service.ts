import {
  conflict,
  type InputOf,
  invalid,
  type Note,
  notFound,
  refuseStale,
  unauthorized,
} from '@academy/contracts';
import { matchesSearch } from '@academy/contracts/search';
import { Clock, Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { OutlineService } from '../outlines/outline.service';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { NoteRepository } from './note.repository';

const MAX_NOTES = 2000;

/** A learner's highlights and notes. They are the learner's own words, and so are in no event. */
@Injectable()
export class NoteService {
  constructor(
    private readonly db: Database,
    private readonly repository: NoteRepository,
    private readonly tombstones: TombstoneRepository,
    private readonly outlines: OutlineService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async list(
    learnerId: string,
    { moduleId, search }: InputOf<'progress.list-notes'>,
  ): Promise<Note[]> {
    const notes = await this.repository.listByLearner(learnerId, moduleId);
    if (search === '') return notes;
    return notes.filter(({ text, highlight }) =>
      matchesSearch(`${text} ${highlight?.exact ?? ''}`, search),
    );
  }

  async add(learnerId: string, { note, ...ref }: InputOf<'progress.add-note'>): Promise<Note> {
    const { moduleId, sectionId } = ref;
    const { courseId, sectionIds } = await this.outlines.getVersion(ref);
    if (!sectionIds.includes(sectionId)) throw notFound('Section');
    const { highlight = null, text = '' } = note;

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await this.tombstones.isErased(learnerId)) throw unauthorized();
      // A device that never got the answer sends its note again, perhaps days later.
      const same = await this.repository.findSame(learnerId, {
        moduleId,
        sectionId,
        highlight,
        text,
      });
      if (same) return same;
      if ((await this.repository.countByLearner(learnerId)) >= MAX_NOTES) {
        throw conflict('too_many_records', `You can keep ${MAX_NOTES} notes. Delete one first.`);
      }
      return this.save(learnerId, {
        id: randomUUID(),
        courseId,
        moduleId,
        sectionId,
        highlight,
        text,
        version: 1,
        createdAt: this.clock.now().toISOString(),
      });
    });
  }

  change(learnerId: string, { id, change }: InputOf<'progress.change-note'>): Promise<Note> {
    return this.db.transaction(async () => {
      const note = await this.lock(learnerId, id);
      if (note.text === change.text) return note;
      refuseStale('note', change.version, note.version);
      return this.save(learnerId, { ...note, text: change.text, version: note.version + 1 });
    });
  }

  delete(learnerId: string, id: string): Promise<void> {
    return this.db.transaction(async () => {
      await this.lock(learnerId, id);
      await this.repository.deleteByIds([id]);
      this.live.notify(learnerId, { type: 'notes' });
    });
  }

  private async lock(learnerId: string, id: string): Promise<Note> {
    await this.db.lock(learnerId);
    const note = await this.repository.find(learnerId, id);
    if (!note) throw notFound('Note');
    return note;
  }

  private async save(learnerId: string, note: Note): Promise<Note> {
    if (!note.highlight && note.text === '') throw invalid({ text: 'Must not be blank' });
    await this.repository.save(learnerId, note);
    this.live.notify(learnerId, { type: 'notes' });
    return note;
  }
}
