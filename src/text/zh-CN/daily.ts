import type * as en from '../en/daily.js';
import type { Translation } from '../translation.js';

export const daily: Translation<typeof en.daily> = {
  command: '玩今天的题：一次排名机会，保持连续天数',
  title: '📅 每日一题',
  date: '{{date, datetime}}',
  stage: {
    new: '只有一次机会。步数少者胜，其次比用时。按下**开始**即计时。',
    playing: '正在计时。按**开始**可找回你的棋盘。',
    solved: '你已完成今天的题。',
    spent: '今天的机会已经用过了。',
  },
  leftover: '你昨天的那一局还没结束。截止：{{when}}。',
  nextPuzzle: '下一题：{{when}}。',
  ranked: '计入排名。截止：{{when}}。',
  unranked: '不计排名：没有积分，不计连续天数。',
  struck: '已被管理员取消：没有积分，不计连续天数。',
  unsolved: '完成题目才能得分并保持连续天数。',
  place: '{{field}} 人中第 **{{place}}** 名 · **{{points}}** 分',
  streak_other: '🔥 连续 **{{count}} 天**',
  bestStreak: '最长 {{best}} 天',
  noStreak_other: '目前没有连续记录，最长曾连续 {{count}} 天。',
  solvedInAll_other: '在这里完成了 {{count}} 道每日一题。',
  against: { par: '标准步数', bestKnown: '已知最佳', underBestKnown: '已知最佳 −{{difference}}' },
  over: { par: '标准 +{{difference}}', bestKnown: '已知最佳 +{{difference}}' },
  results: '每日一题成绩',
  resultsSoFar: '每日一题当前成绩',
  nobodySolved: '没有人完成。',
  others_other: '另有 {{count}} 人完成。',
  stillPlaying_other: '{{count}} 人尚未完成。',
  revealed: '棋盘和解法在此公布的时间：{{when}}。',
  shared: '📅 {{player}} 完成了每日一题。',
  post: {
    ready: '新题已就绪，只有一次机会。',
    readyFor: '{{role}} 新题已就绪，只有一次机会。',
    ends: '截止：{{when}}。',
    yesterday: '昨日成绩',
    yesterdaySoFar: '昨日成绩（暂定）',
  },
  button: {
    play: '开始',
    myResult: '我的成绩',
    finishYesterday: '继续昨天的',
    yesterday: '昨天',
    today: '今天',
    results: '成绩',
    share: '分享',
  },
};

export const dailyRefusals: Translation<typeof en.dailyRefusals> = {
  noSuchDaily: '这里没有人玩过那天的题。今天的题请用 `/daily`。',
  dailyNotPlayed: '你没有在这里玩过那天的题。今天的题请用 `/daily`。',
  nothingToShare: '完成题目后才能分享。',
};
