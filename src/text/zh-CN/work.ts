import type * as en from '../en/work.js';
import type { Translation } from '../translation.js';

export const workRefusals: Translation<typeof en.workRefusals> = {
  queueFull: '求解器排队的请求太多，请过几秒再试。',
  waitedTooLong: '求解器太忙，没能开始处理。请过几秒再试。',
  tooManyJobs: '你已有 {{limit}} 个搜索在进行，请等其中一个结束后再试。',
  workerCrashed: '求解器处理此请求时崩溃，现已重启。请重试。',
  overran: '搜索超出时限，已被停止。',
  cancelled: '搜索已取消。',
  stopping: 'Slidewise 正在重启，请稍后重试。',
};
