import type { Deed, Result } from '../web/protocol.js';
import { Composer } from './composer.js';
import { byId } from './dom.js';
import { MessageList } from './message-list.js';
import { openModal } from './modal.js';
import { type Scene, Session } from './session.js';
import { Sidebar } from './sidebar.js';
import { refreshRelativeTimes } from './timestamps.js';

const status = byId('status', HTMLElement);
const session = new Session(show, () => showStatus('The playground is not running.'));
const sidebar = new Sidebar((change) => session.move(change));
const list = new MessageList(act);
const composer = new Composer(act);
let current: Scene | undefined;

function showStatus(text: string): void {
  status.textContent = text;
  status.hidden = text === '';
}

function show(scene: Scene): void {
  const { view, seat } = scene;
  current = scene;
  document.documentElement.lang = seat.locale;
  byId('title', HTMLElement).textContent = view.channelName;
  showStatus(view.online ? '' : `${view.botName} is offline.`);
  composer.setPlace(view.channelName);
  sidebar.show(scene);
  list.show(scene);
}

async function act(deed: Deed): Promise<Result> {
  if (deed.kind === 'run') list.showEnd();
  const result = await session.act(deed);
  if (result.modal && current) openModal(result.modal, current, act);
  return result;
}

for (const example of document.querySelectorAll<HTMLElement>('#welcome button')) {
  example.onclick = () => composer.fill(example.textContent);
}
setInterval(() => refreshRelativeTimes(document.documentElement.lang), 1000);
session.start();
