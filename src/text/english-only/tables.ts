export const tables = {
  about: 'build the solver tables of SOLVER_TABLES ahead of time, for every goal',
  size: 'only those for one size, such as 4x4',
  check: 'build nothing: list what is missing or damaged, and exit with 1 if anything is',
  building: 'Table {{number}} of {{total}}',
  built:
    'Built {{table}} ({{number}} of {{total}}): {{megabytes, number}} MB in {{seconds, number}} s, with at most {{peak, number}} MB of memory.',
  missing: 'Missing: {{table}}',
  damaged: 'Damaged: {{table}}',
  noneNeeded: 'Boards of this size need no tables.',
  ready:
    'The {{set}} tables are ready in {{directory}} (files: {{total}}, {{megabytes, number}} MB).',
  notReady: 'Not ready: {{lacking}} of {{total}}. Run `slidewise tables` to build them.',
  failed:
    'Could not build {{table}} in {{directory}}: {{problem}}. Check that the folder can be written to and that there is enough disk space and memory, or set DATA_DIR to another folder. The tables built so far are kept.',
} as const;
