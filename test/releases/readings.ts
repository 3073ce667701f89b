const ASKED = ['stats', 'leaderboard'];

/** The figures that players are shown, without the words, which a later release may change. */
export async function takeReadings(bot) {
  const readings = {};
  for (const user of ['alice', 'bob']) {
    for (const command of ASKED) {
      const { text } = await bot.as(user).run(command).message();
      readings[`${user} ${command}`] = text.match(/\d+(\.\d+)?/g).join(' ');
    }
  }
  return readings;
}
