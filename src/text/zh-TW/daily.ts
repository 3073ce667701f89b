import type * as en from '../en/daily.js';
import type { Translation } from '../translation.js';

export const daily: Translation<typeof en.daily> = {
  command: '玩今天的題目：一次排名機會，保持連續天數',
  title: '📅 每日一題',
  date: '{{date, datetime}}',
  stage: {
    new: '只有一次機會。步數少的獲勝，其次比時間。按下**開始**就計時。',
    playing: '正在計時。按**開始**可以找回你的盤面。',
    solved: '你已完成今天的題目。',
    spent: '今天的機會已經用掉了。',
  },
  leftover: '你昨天的那一局還沒結束。截止：{{when}}。',
  nextPuzzle: '下一題：{{when}}。',
  ranked: '列入排名。截止：{{when}}。',
  unranked: '不列入排名：沒有積分，不計連續天數。',
  struck: '已被管理員取消：沒有積分，不計連續天數。',
  unsolved: '完成題目才能得分並保持連續天數。',
  place: '{{field}} 人中第 **{{place}}** 名 · **{{points}}** 分',
  streak_other: '🔥 連續 **{{count}} 天**',
  bestStreak: '最長 {{best}} 天',
  noStreak_other: '目前沒有連續紀錄，最長曾經連續 {{count}} 天。',
  solvedInAll_other: '在這裡完成了 {{count}} 次每日一題。',
  against: { par: '標準步數', bestKnown: '已知最佳', underBestKnown: '已知最佳 −{{difference}}' },
  over: { par: '標準 +{{difference}}', bestKnown: '已知最佳 +{{difference}}' },
  results: '每日一題成績',
  resultsSoFar: '每日一題目前成績',
  nobodySolved: '沒有人完成。',
  others_other: '另有 {{count}} 人完成。',
  stillPlaying_other: '{{count}} 人還沒完成。',
  revealed: '盤面和解法在這裡公布的時間：{{when}}。',
  shared: '📅 {{player}} 完成了每日一題。',
  post: {
    ready: '新題目來了，只有一次機會。',
    readyFor: '{{role}} 新題目來了，只有一次機會。',
    ends: '截止：{{when}}。',
    yesterday: '昨日成績',
    yesterdaySoFar: '昨日成績（暫定）',
  },
  button: {
    play: '開始',
    myResult: '我的成績',
    finishYesterday: '繼續昨天的',
    yesterday: '昨天',
    today: '今天',
    results: '成績',
    share: '分享',
  },
};

export const dailyRefusals: Translation<typeof en.dailyRefusals> = {
  noSuchDaily: '這裡沒有人玩過那天的題目。今天的題目請用 `/daily`。',
  dailyNotPlayed: '你沒有在這裡玩過那天的題目。今天的題目請用 `/daily`。',
  nothingToShare: '完成題目之後才能分享。',
};
