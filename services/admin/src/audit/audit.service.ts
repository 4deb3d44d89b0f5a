import type { InputOf } from '@academy/contracts';
import { addDays, endOfDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isLowercase, isUUID } from 'class-validator';
import { AuditRepository, type AuditFilter, type AuditRow } from './audit.repository';

/** The stored routes whose first target is a user. */
const USER_ROUTE = /\/(admin\/users|admin\/staff|v1\/learners|v1\/enrolments)(\/:|$)/;

function findTargetUserId({ route, targets }: AuditRow): string | null {
  if (route.endsWith('/:userId')) return targets.at(-1) ?? null;
  const [first] = targets;
  return first && USER_ROUTE.test(route) && isUUID(first) && isLowercase(first) ? first : null;
}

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
    const items = rows.map((row) => ({
      ...row,
      at: row.at.toISOString(),
      userId: findTargetUserId(row),
    }));
    return { items, total: await this.auditRepository.count(filter) };
  }

  async listChoices() {
    return {
      actorIds: await this.auditRepository.listActorIds(),
      areas: await this.auditRepository.listAreas(),
    };
  }
}
