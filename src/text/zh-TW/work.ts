import type * as en from '../en/work.js';
import type { Translation } from '../translation.js';

export const workRefusals: Translation<typeof en.workRefusals> = {
  queueFull: '求解器有太多請求在排隊，請過幾秒再試。',
  waitedTooLong: '求解器太忙，來不及開始處理。請過幾秒再試。',
  tooManyJobs: '你已經有 {{limit}} 個搜尋在進行，請等其中一個結束後再試。',
  workerCrashed: '求解器處理這個請求時當掉了，已重新啟動。請再試一次。',
  overran: '搜尋超過時限，已經停止。',
  cancelled: '搜尋已取消。',
  stopping: 'Slidewise 正在重新啟動，請稍後再試。',
};
