import { h } from './dom.js';
import { inlineMarkdown } from './inline-markdown.js';
import type { Scene } from './session.js';

const HEADINGS = ['h1', 'h2', 'h3'] as const;

const BLOCK = new RegExp(
  [
    '(?<!\\\\)```(?:[\\w+-]+\\n|\\n)?(?<code>[^]+?)\\n?```\\n?',
    '^>>> (?<quotedRest>[^]+)',
    '(?<quoted>(?:^> .*\\n?)+)',
    '^(?<hashes>#{1,3}) +(?<heading>.+)\\n?',
    '^-# +(?<subtext>.+)\\n?',
    '(?<list>(?:^ *(?:[-*]|\\d+\\.) +\\S.*\\n?)+)',
  ].join('|'),
  'gm',
);

function list(text: string, scene: Scene): Node {
  const items = text
    .trimEnd()
    .split('\n')
    .map((line) => {
      const depth = Math.floor(line.search(/\S/) / 2);
      const content = inlineMarkdown(line.replace(/^ *\S+ +/, ''), scene);
      return h('li', { style: depth > 0 && `margin-left: ${depth}em` }, ...content);
    });
  // As on Discord, only the first number counts.
  const start = text.match(/^ *(\d+)/)?.[1];
  return start ? h('ol', { start }, ...items) : h('ul', {}, ...items);
}

function block(found: Partial<Record<string, string>>, scene: Scene): Node {
  const { code, quotedRest, quoted, hashes = '', heading, subtext } = found;
  const quote = quotedRest ?? quoted?.replace(/^> /gm, '');
  if (code) return h('pre', {}, code);
  if (quote !== undefined) return h('blockquote', {}, markdown(quote, scene));
  if (heading) return h(HEADINGS[hashes.length - 1], {}, ...inlineMarkdown(heading, scene));
  if (subtext) return h('small', {}, ...inlineMarkdown(subtext, scene));
  return list(found.list ?? '', scene);
}

/** Discord's dialect of markdown. */
export function markdown(source: string, scene: Scene): HTMLElement {
  const text = source.trim();
  const nodes: (Node | string)[] = [];
  let at = 0;
  for (const match of text.matchAll(BLOCK)) {
    nodes.push(...inlineMarkdown(text.slice(at, match.index), scene));
    nodes.push(block(match.groups ?? {}, scene));
    at = match.index + match[0].length;
  }
  const attributes = { class: 'markdown', 'data-headed': /^#+ /.test(text) };
  return h('div', attributes, ...nodes, ...inlineMarkdown(text.slice(at), scene));
}
