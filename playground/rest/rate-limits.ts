import type { ServerResponse } from 'node:http';
import { rateLimited } from '../api-error.js';
import { remember } from '../state/bounded.js';
import type { RestRequest } from './route.js';

export interface Rate {
  limit: number;
  windowMs: number;
}

const GLOBAL: Rate = { limit: 50, windowMs: 1000 };

/** Discord publishes no figures for routes. These are brisk, yet a client must heed them. */
const ROUTE_RATES: Record<string, Rate> = {
  createEmoji: { limit: 10, windowMs: 250 },
  sendMessage: { limit: 5, windowMs: 250 },
  editMessage: { limit: 5, windowMs: 250 },
};

/** Fixed windows in real time, since that is what a client waits in. */
export class RateLimits {
  private readonly windows = new Map<string, { used: number; endsAt: number }>();
  private readonly rates: Map<string, Rate>;

  constructor(rates: Record<string, Rate> = {}) {
    this.rates = new Map(Object.entries({ ...ROUTE_RATES, ...rates }));
  }

  /** Counts a request and sets its headers. Throws if it is one too many. */
  admit({ name, params }: RestRequest, isGlobal: boolean, response: ServerResponse): void {
    const global = isGlobal ? this.count('global', GLOBAL) : undefined;
    if (global && global.remaining < 0) {
      response.setHeader('X-RateLimit-Global', 'true');
      throw rateLimited(global.resetAfter);
    }
    const rate = this.rates.get(name);
    if (!rate) return;
    const bucket = `${name} ${params.channel_id ?? params.webhook_token}`;
    const { remaining, resetAfter } = this.count(bucket, rate);
    response.setHeader('X-RateLimit-Bucket', name);
    response.setHeader('X-RateLimit-Limit', rate.limit);
    response.setHeader('X-RateLimit-Remaining', Math.max(0, remaining));
    response.setHeader('X-RateLimit-Reset-After', resetAfter);
    if (remaining < 0) throw rateLimited(resetAfter);
  }

  private count(bucket: string, { limit, windowMs }: Rate) {
    const now = performance.now();
    let window = this.windows.get(bucket);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + windowMs };
      remember(this.windows, bucket, window, 10_000);
    }
    return { remaining: limit - ++window.used, resetAfter: Math.ceil(window.endsAt - now) / 1000 };
  }
}
