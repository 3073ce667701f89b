export const compare = {
  command: 'Compare the textbook searches on one board, and step through their work',
  option: {
    order: 'The order in which the blank’s moves are tried, such as LRUD (default UDLR)',
    goalTest: 'When a state is tested for the goal (default: on expansion)',
    duplicates: 'How repeated states are dropped (default: a closed list)',
    depthLimit: 'How deep depth-first search may go (default 20)',
  },
  choice: {
    expansion: 'On expansion',
    generation: 'On generation',
    closed: 'Keep a closed list',
    parent: 'Skip only the parent',
  },
  heading: '## Searches compared',
  shortest_zero: '## Searches compared\nThis board is already its goal.',
  shortest_one: '## Searches compared\nThe shortest solution has 1 move.',
  shortest_other: '## Searches compared\nThe shortest solution has {{count}} moves.',
  chart:
    'A bar chart of the table: for each of {{count}} searches, the solution’s length, the states expanded and generated, the peak frontier and the time. Bars are on a log scale, and dotted ones found no solution.',
  chartScale: '-# Bars are on a log scale. Dotted ones found no solution.',
  chooseTrace: 'Step through a search',
  chooseTree: 'Draw a search’s tree',
  rules: {
    button: 'Change rules',
    title: 'Rules of the search',
    order: 'Order of the blank’s moves',
    goalTest: 'Goal test',
    duplicates: 'Duplicates',
    depthLimit: 'Depth limit, for depth-first search',
  },
  step: {
    number: '**Step {{number, number}} of {{total, number}}**',
    backward: 'from the goal',
    forward: 'from the start',
    depthBound: 'depth limit {{bound}}',
    fBound: 'bound f ≤ {{bound}}',
    expand: 'Expands this state, with {{values}}:',
    limit: 'This state, with {{values}}, is at the depth limit and is not expanded:',
    goal: 'This state, with {{values}}, is the goal:',
    meeting: 'The other side has also reached this state, with {{values}}:',
    children: '**Children**, by the blank’s move',
    fate: {
      new: '{{moves, list}}: added to the open list',
      shorter: '{{moves, list}}: a shorter way to a known state, added to the open list',
      goal: '{{moves, list}}: **the goal**',
      meeting: '{{moves, list}}: **meets the other side**',
      cutoff: '{{moves, list}}: cut off, as f is over the bound',
      parent: '{{moves, list}}: dropped, as it is the parent',
      duplicate: '{{moves, list}}: dropped as a duplicate',
    },
    open: '**Open** ({{size, number}}), next first',
    closed: '**Closed** ({{size, number}}), latest first',
    taken: '**Taken** ({{size, number}}), latest first; not checked for duplicates',
    counts:
      '-# So far: {{expanded, number}} expanded, {{generated, number}} generated, {{dropped, number}} dropped.',
    jump: 'Go to step',
    tree: 'Search tree',
    download: 'Download trace',
    compare: 'Compare all',
    switch: 'Switch the search',
  },
  treeAlt: 'The search tree of {{method}} from {{start}} to {{goal}}.',
  file: {
    whole_one: 'The trace has 1 step, as tab-separated text.',
    whole_other: 'The trace has all {{count, number}} steps, as tab-separated text.',
    cut: 'The trace has the first {{written, number}} of {{total, number}} steps, as tab-separated text: a download is limited to {{megabytes}} MB.',
  },
  origin: {
    button: 'How was this found?',
    heading: '## How this was found',
    by: {
      bidirectional:
        'By **breadth-first search from both ends**: layer by layer from the start and from the goal, until the two meet. The goal’s layers are kept from one request to the next.',
      patterns:
        'By **IDA\\* with pattern databases**: depth-first search under a rising bound, guided by tables of the moves that groups of tiles need.',
      deepening:
        'By **IDA\\***: depth-first search under a rising bound, which drops each path that its estimate proves too long.',
      reduction:
        'By **reduction**, as people do it: a row or a column at a time, until a small corner is left.',
      beam: 'By **beam search**: breadth-first, but keeping only the most promising states of each layer.',
      shortening:
        'By **shortening** an earlier solution: stretches of it were solved afresh by beam search, which keeps only the most promising states of each layer.',
      earlier: 'By an earlier search of this board, whose method was not recorded.',
    },
    proven: 'No shorter solution exists: a lower bound of the same length was proven.',
    unproven: 'It is not proven shortest.',
    standIn:
      'The steps below are **not** that run. They show its nearest textbook relative, which does different work and may end on another solution, or none.',
  },
} as const;
