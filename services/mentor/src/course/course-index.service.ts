import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { CourseIndex } from './course-index';
import { CourseIndexer } from './course-indexer';
import { SourceRepository } from './source.repository';

/** A course that has been dropped from memory is indexed again at its next question. */
const COURSES_IN_MEMORY = 25;

/** Each course has its own index, so that nothing of one can reach an answer about another. */
@Injectable()
export class CourseIndexService {
  private readonly indexers = new LRUCache<string, CourseIndexer>({
    max: COURSES_IN_MEMORY,
    memoMethod: (courseId) => new CourseIndexer(this.sources, courseId),
  });

  constructor(private readonly sources: SourceRepository) {}

  getCurrent(courseId: string): Promise<CourseIndex> {
    return this.indexers.memo(courseId).getCurrent();
  }
}
