import { withTimeZone } from '../games/calendar.js';
import { type PostChoices, rescheduled, resumed, withChoices } from '../games/daily-post.js';
import type { ServerSettings, ServerSettingsRepository } from '../storage/server-settings.js';
import type { Actor } from './actor.js';
import type { DailyService, DayPlan } from './daily.js';

/** Something that will spoil the next post unless it is put right. */
export type Obstacle =
  | 'notAMember'
  | 'channelGone'
  | 'cannotView'
  | 'cannotSend'
  | 'cannotReadHistory'
  | 'roleGone'
  | 'roleUnpingable';

export type Inspect = (scopeId: string, post: PostChoices) => Obstacle[];

export interface Overview extends ServerSettings {
  readonly today: DayPlan;
  readonly obstacles: readonly Obstacle[];
}

/** A server's settings. The caller has checked that the actor may manage it. */
export class AdminService {
  constructor(
    private readonly settings: ServerSettingsRepository,
    private readonly daily: DailyService,
    private readonly inspect: Inspect,
  ) {}

  async overview({ scopeId, at }: Actor): Promise<Overview> {
    const settings = await this.settings.of(scopeId);
    const today = await this.daily.planAt(scopeId, at);
    return { ...settings, today, obstacles: this.inspect(scopeId, settings.post) };
  }

  async setTimeZone({ scopeId, at }: Actor, timeZone: string): Promise<void> {
    await this.settings.update(scopeId, ({ post, ...before }) => {
      const calendar = withTimeZone(before.calendar, timeZone, at);
      return { calendar, post: post.dueAt === undefined ? post : rescheduled(post, calendar, at) };
    });
  }

  async setDaily({ scopeId, at }: Actor, choices: Partial<PostChoices>, size?: string) {
    await this.settings.update(scopeId, ({ post, calendar, dailySize }) => {
      const chosen = withChoices(post, choices);
      const keepsSchedule = !('channelId' in choices) && post.dueAt === undefined;
      return {
        dailySize: size ?? dailySize,
        post: keepsSchedule ? chosen : rescheduled(chosen, calendar, at),
      };
    });
  }

  async resumePost({ scopeId, at }: Actor): Promise<void> {
    await this.settings.update(scopeId, ({ post, calendar }) => ({
      post: resumed(post, calendar, at),
    }));
  }
}
