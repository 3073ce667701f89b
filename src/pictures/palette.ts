/** Every picture brings its own opaque ground, so it reads the same on a light or dark theme. */
export const COLOURS = {
  tray: '#1b2140',
  blue: '#4666e5',
  blueEdge: '#2f47ab',
  green: '#12866d',
  greenEdge: '#0b5c4b',
  amber: '#ffc43d',
  amberEdge: '#c98a00',
  white: '#ffffff',
  paper: '#fafaf7',
  band: '#eeeff2',
  ink: '#1b2140',
  faintInk: '#626a85',
  rule: '#b4b9cc',
  orange: '#d9620f',
} as const;
