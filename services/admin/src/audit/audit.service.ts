import type { InputOf } from '@academy/contracts';
import { addDays, endOfDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AuditRepository, type AuditFilter } from './audit.repository';

@Injectable()
export class AuditService {
  constructor(private readonly auditRepository: AuditRepository) {}

  /** The filter's days are those of the admin's time zone. */
  async list(input: InputOf<'admin.audit'>, timeZone: string) {
    const { actorId, area, id, from, to } = input;
    const filter: AuditFilter = {
      actorId,
      area,
      id,
      from: from ? endOfDay(addDays(from, -1), timeZone) : undefined,
      before: to ? endOfDay(to, timeZone) : undefined,
    };

    const rows = await this.auditRepository.list(filter, input);
    const items = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
    return { items, total: await this.auditRepository.count(filter) };
  }

  async listChoices() {
    return {
      actorIds: await this.auditRepository.listActorIds(),
      areas: await this.auditRepository.listAreas(),
    };
  }
}
