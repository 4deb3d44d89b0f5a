import {
  IsEmailAddress,
  IsOptionalNotNull,
  IsSingleLine,
  Length,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  ToLowerCase,
  ToNumber,
  TransformText,
} from '@academy/contracts';
import { IsIn, IsInt, IsNumber, IsString, Matches, Max, Min } from 'class-validator';
import { isIP, isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import { DEFAULT_EMBEDDING_MODEL } from './embedding-model';
import { normalizeServerUrl } from './server-url';
import {
  IsEmbeddingModel,
  IsEndpointList,
  IsHost,
  IsHttpUrl,
  IsMailSender,
  IsNetworkList,
  IsSecureUrl,
  IsServerUrl,
  IsSiteUrl,
  IsSmtpUrl,
  IsStripeKey,
} from './setting.decorator';

const MAX_TEXT_LENGTH = 4096;
/** Such a setting is a file's path, or the PEM text of a whole bundle. */
const MAX_CERTIFICATES_LENGTH = 500_000;
const MAX_PORT = 65_535;
const SASL_MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;
const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

/** Every setting, with its default. `.env.example` explains each, and a test keeps the two alike. */
export class Settings {
  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(MAX_PORT)
  PORT = 3000;

  @IsHost()
  HOST = '127.0.0.1';

  @IsOptionalNotNull()
  @IsSiteUrl()
  PUBLIC_URL?: string = undefined;

  @IsOptionalNotNull()
  @IsNetworkList()
  TRUST_PROXY?: string = undefined;

  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  DATA_DIR = '.data';

  @IsOptionalNotNull()
  @TransformText(normalizeServerUrl)
  @IsServerUrl('postgres', 'postgresql')
  DATABASE_URL?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_CERTIFICATES_LENGTH)
  DATABASE_CA_FILE?: string = undefined;

  @ToNumber()
  @IsInt()
  @Min(2)
  @Max(500)
  DATABASE_POOL_SIZE = 16;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  COURSE_DIR?: string = undefined;

  @IsIn(['shipped', 'empty'])
  START_WITH: 'shipped' | 'empty' = 'shipped';

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  BACKUP_DIR?: string = undefined;

  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(1000)
  BACKUPS_KEPT = 7;

  @IsOptionalNotNull()
  @IsEmailAddress()
  ADMIN_EMAIL?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH)
  ADMIN_PASSWORD?: string = undefined;

  @IsIn(['paid', 'open'])
  ACCESS_MODE: 'paid' | 'open' = 'paid';

  @IsOptionalNotNull()
  @IsStripeKey('sk', 'rk')
  STRIPE_SECRET_KEY?: string = undefined;

  @IsOptionalNotNull()
  @IsStripeKey('pk')
  STRIPE_PUBLISHABLE_KEY?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  STRIPE_WEBHOOK_SECRET?: string = undefined;

  @IsSecureUrl()
  STRIPE_API_URL = 'https://api.stripe.com';

  @IsOptionalNotNull()
  @IsIn(['sandbox'])
  PAYMENTS?: 'sandbox' = undefined;

  @IsOptionalNotNull()
  @IsSmtpUrl()
  SMTP_URL?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_CERTIFICATES_LENGTH)
  SMTP_CA_FILE?: string = undefined;

  @IsOptionalNotNull()
  @IsMailSender()
  MAIL_FROM?: string = undefined;

  @IsOptionalNotNull()
  @IsSecureUrl()
  OIDC_ISSUER?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  OIDC_CLIENT_ID?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  OIDC_CLIENT_SECRET?: string = undefined;

  @IsOptionalNotNull()
  @IsHttpUrl()
  LLM_BASE_URL?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  LLM_MODEL?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  LLM_API_KEY?: string = undefined;

  @ToNumber()
  @IsNumber()
  @Min(0.1)
  @Max(600)
  LLM_TIMEOUT_SECONDS = 30;

  @ToNumber()
  @IsInt()
  @Min(16)
  @Max(100_000)
  LLM_MAX_TOKENS = 800;

  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(100_000)
  LLM_REASONING_TOKENS = 16_000;

  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(1_000_000)
  LLM_LEARNER_DAILY_LIMIT = 30;

  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(1_000_000)
  LLM_ACADEMY_DAILY_LIMIT = 1000;

  @IsEmbeddingModel()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  EMBEDDING_MODEL = DEFAULT_EMBEDDING_MODEL;

  @IsOptionalNotNull()
  @ToLowerCase()
  @Matches(/^[0-9a-f]{64}$/, { message: 'Must be a SHA-256 hash, of 64 hexadecimal digits' })
  EMBEDDING_MODEL_SHA256?: string = undefined;

  @IsHttpUrl()
  HF_ENDPOINT = 'https://huggingface.co';

  @IsOptionalNotNull()
  @ToLowerCase()
  @IsIn(['mean', 'cls'])
  EMBEDDING_POOLING?: 'mean' | 'cls' = undefined;

  @IsOptionalNotNull()
  @ToNumber()
  @IsInt()
  @Min(16)
  @Max(8192)
  EMBEDDING_MAX_TOKENS?: number = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, 500)
  EMBEDDING_QUERY_PREFIX?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, 500)
  EMBEDDING_PASSAGE_PREFIX?: string = undefined;

  @IsOptionalNotNull()
  @IsNetworkList()
  WEBHOOK_PRIVATE_NETWORKS?: string = undefined;

  @ToNumber()
  @IsNumber()
  @Min(0.001)
  @Max(1_000_000_000)
  RATE_LIMIT_FACTOR = 1;

  @IsOptionalNotNull()
  @IsIn(LOG_LEVELS)
  LOG_LEVEL?: (typeof LOG_LEVELS)[number] = undefined;

  @IsHost()
  MONITOR_HOST = '127.0.0.1';

  @IsOptionalNotNull()
  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(MAX_PORT)
  MONITOR_PORT?: number = undefined;

  @IsOptionalNotNull()
  @TransformText(normalizeServerUrl)
  @IsServerUrl('redis', 'rediss')
  REDIS_URL?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_CERTIFICATES_LENGTH)
  REDIS_CA_FILE?: string = undefined;

  @IsOptionalNotNull()
  @IsEndpointList()
  KAFKA_BROKERS?: string = undefined;

  @IsIn(['true', 'false'])
  KAFKA_TLS: 'true' | 'false' = 'false';

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_CERTIFICATES_LENGTH)
  KAFKA_CA_FILE?: string = undefined;

  @ToLowerCase()
  @IsIn(SASL_MECHANISMS)
  KAFKA_SASL_MECHANISM: (typeof SASL_MECHANISMS)[number] = 'plain';

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  KAFKA_USERNAME?: string = undefined;

  @IsOptionalNotNull()
  @IsString()
  @Length(1, MAX_TEXT_LENGTH)
  @IsSingleLine()
  KAFKA_PASSWORD?: string = undefined;

  @Matches(/^[a-z][a-z0-9-]{0,49}$/, {
    message: 'Must be up to 50 small letters, digits and dashes',
  })
  CLUSTER_NAME = 'academy';

  @IsOptionalNotNull()
  @IsString()
  @Length(16, 256)
  @IsSingleLine()
  SERVICE_SECRET?: string = undefined;

  @IsOptionalNotNull()
  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(MAX_PORT)
  SERVICE_PORT?: number = undefined;

  @IsEndpointList()
  ACCOUNTS_ADDRESSES = '127.0.0.1:4001';

  @IsEndpointList()
  CATALOGUE_ADDRESSES = '127.0.0.1:4002';

  @IsEndpointList()
  PROGRESS_ADDRESSES = '127.0.0.1:4003';

  @IsEndpointList()
  PAYMENTS_ADDRESSES = '127.0.0.1:4004';

  @IsEndpointList()
  MENTOR_ADDRESSES = '127.0.0.1:4005';

  @IsEndpointList()
  ADMIN_ADDRESSES = '127.0.0.1:4006';

  /** Where people reach the academy, with no trailing slash. Links never come from a request. */
  get address(): string {
    if (this.PUBLIC_URL) return new URL(this.PUBLIC_URL).origin;
    if (['0.0.0.0', '::'].includes(this.HOST)) return `http://localhost:${this.PORT}`;
    return `http://${isIPv6(this.HOST) ? `[${this.HOST}]` : this.HOST}:${this.PORT}`;
  }

  /** Browsers offer passkeys only to a host name, and over HTTP only to `localhost`. */
  get passkeyOrigin(): string | null {
    const { protocol, hostname, origin } = new URL(this.address);
    if (isIP(hostname) || hostname.startsWith('[')) return null;
    return protocol === 'https:' || /(^|\.)localhost$/.test(hostname) ? origin : null;
  }

  get backupFolder(): string {
    return resolve(this.BACKUP_DIR ?? join(this.DATA_DIR, 'backups'));
  }

  /** A link for a mail, to a page that needs a sign-in. */
  signInLink(page: string): string {
    return `${this.address}/api/login?returnTo=${encodeURIComponent(page)}`;
  }

  copyWith(changes: Partial<Settings>): Settings {
    return Object.assign(new Settings(), this, changes);
  }
}
