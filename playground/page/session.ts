import type { Deed, Result, Seat, View } from '../web/protocol.js';

export const LOCALES = [
  { id: 'en-US', name: 'English' },
  { id: 'zh-CN', name: '简体中文' },
  { id: 'zh-TW', name: '繁體中文' },
] as const;

const FIRST_SEAT: Seat = { user: 'alice', channel: 'general', locale: 'en-US' };
const UNKNOWN_SEAT = 4404;
const RETRY_MS = 1000;

/** What a renderer needs beyond the thing that it draws. */
export interface Scene {
  view: View;
  seat: Seat;
}

export function localeNamed(name: string | null): Seat['locale'] {
  return LOCALES.find(({ id }) => id === name)?.id ?? FIRST_SEAT.locale;
}

/** The link to the server. The seat is kept in the address, so each tab can be another user. */
export class Session {
  private seat = FIRST_SEAT;
  private socket?: WebSocket;

  constructor(
    private readonly show: (scene: Scene) => void,
    private readonly showLost: () => void,
  ) {}

  start(): void {
    const query = new URLSearchParams(location.search);
    this.move({
      user: query.get('user') ?? FIRST_SEAT.user,
      channel: query.get('channel') ?? FIRST_SEAT.channel,
      locale: localeNamed(query.get('locale')),
    });
  }

  move(change: Partial<Seat>): void {
    const seat = { ...this.seat, ...change };
    const query = new URLSearchParams(seat);
    this.seat = seat;
    history.replaceState(null, '', `?${query}`);
    this.socket?.close();

    const socket = new WebSocket(`ws://${location.host}/views?${query}`);
    this.socket = socket;
    socket.onmessage = ({ data }) => this.show({ view: JSON.parse(data), seat });
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      this.showLost();
      setTimeout(() => this.move(code === UNKNOWN_SEAT ? FIRST_SEAT : {}), RETRY_MS);
    };
  }

  async act(deed: Deed): Promise<Result> {
    try {
      const body = JSON.stringify({ seat: this.seat, deed });
      return await (await fetch('/act', { method: 'POST', body })).json();
    } catch {
      return { mistake: 'The playground is not running.' };
    }
  }
}
