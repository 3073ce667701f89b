import { dailyFinishView, dailyHeading } from '../../views/daily/finish.js';
import type { ModeScreen } from '../play/screen.js';

export const dailyScreen: ModeScreen = {
  mode: 'daily',
  heading: dailyHeading,
  async finishView({ services, actor, t }, game) {
    return dailyFinishView(await services.daily.finishOf(actor, game), t);
  },
};
