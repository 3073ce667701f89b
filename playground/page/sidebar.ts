import type { Seat } from '../web/protocol.js';
import { byId, h } from './dom.js';
import { LOCALES, localeNamed, type Scene } from './session.js';

/** The switches for channel, user, language and theme. */
export class Sidebar {
  private readonly places = byId('places', HTMLElement);
  private readonly user = byId('user', HTMLSelectElement);
  private readonly locale = byId('locale', HTMLSelectElement);
  private drawn = '';

  constructor(private readonly move: (change: Partial<Seat>) => void) {
    const root = document.documentElement;
    this.user.onchange = () => move({ user: this.user.value });
    this.locale.onchange = () => move({ locale: localeNamed(this.locale.value) });
    this.locale.append(...LOCALES.map(({ id, name }) => h('option', { value: id }, name)));
    byId('drawer', HTMLButtonElement).onclick = () => root.classList.toggle('drawer-open');
    byId('shade', HTMLElement).onclick = () => root.classList.remove('drawer-open');

    const preferred = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
    root.dataset.theme = localStorage.getItem('theme') ?? preferred;
    byId('theme', HTMLButtonElement).onclick = () => {
      root.dataset.theme = root.dataset.theme === 'dark' ? 'light' : 'dark';
      localStorage.setItem('theme', root.dataset.theme);
    };
  }

  show({ view, seat }: Scene): void {
    // Redrawing for every message would close a list that someone has open.
    const subject = JSON.stringify([view.users, view.servers, seat]);
    if (subject === this.drawn) return;
    this.drawn = subject;

    const users = view.users.map(({ name, username, note }) =>
      h('option', { value: username, selected: username === seat.user, title: note }, name),
    );
    this.user.replaceChildren(...users);
    this.locale.value = seat.locale;
    this.places.replaceChildren(
      ...view.servers.flatMap(({ name, hasBot, channels }) => [
        h('h2', {}, name, !hasBot && h('small', {}, ' user install only')),
        ...channels.map((channel) =>
          this.place(`# ${channel.name}`, channel.id, channel.id === view.channelId),
        ),
      ]),
      h('h2', {}, 'Direct messages'),
      this.place(`@ ${view.botName}`, 'dm', seat.channel === 'dm'),
    );
  }

  private place(label: string, channel: string, isCurrent: boolean): HTMLElement {
    const button = h('button', { 'aria-current': isCurrent && 'page' }, label);
    button.onclick = () => {
      document.documentElement.classList.remove('drawer-open');
      this.move({ channel });
    };
    return button;
  }
}
