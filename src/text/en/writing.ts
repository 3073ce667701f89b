export const writing = {
  /** Two sentences on one line. Chinese leaves no space between them. */
  sentences: '{{first}} {{second}}',
} as const;
