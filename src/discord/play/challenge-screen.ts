import { challengeFinishView, challengeHeading, tryOfferView } from '../../views/play/challenge.js';
import type { ModeScreen } from './screen.js';

export const challengeScreen: ModeScreen = {
  mode: 'challenge',
  heading: challengeHeading,

  async finishView({ services, t }, game) {
    return challengeFinishView(await services.challenges.resultOf(game), t);
  },

  /** Puts a rival's result beside the first player's. A host still playing sees it at the finish. */
  async afterFinish({ services, cards, sharedT, botIsMember }, { round, attempt }) {
    if (!round.card || !botIsMember || attempt.ownerId === round.hostId || attempt.entry > 1)
      return;
    const result = await services.challenges.hostsResult(round);
    if (result) await cards.redraw(round.card, challengeFinishView(result, sharedT));
  },

  strangerView: ({ t }, game) => tryOfferView(game, t),
};
