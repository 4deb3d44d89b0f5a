import { toMajor, type InputOf, type TimelineRecord } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { TimelineRepository, type TimelineRow } from './timeline.repository';

@Injectable()
export class TimelineService {
  constructor(private readonly timelineRepository: TimelineRepository) {}

  async list(input: InputOf<'admin.timeline'>) {
    const rows = await this.timelineRepository.listByUser(input.userId, input);
    const total = await this.timelineRepository.countByUser(input.userId);
    return { items: rows.map(toRecord), total };
  }
}

function toRecord({ at, details, currency, price, ...row }: TimelineRow): TimelineRecord {
  const money = currency && { currency, amount: toMajor(details.amount ?? price, currency) };
  return { ...row, at: at.toISOString(), details: { ...details, ...money } };
}
