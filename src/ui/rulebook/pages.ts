import { Marked } from 'marked';
import rulebook from '../../../docs/rulebook.md?raw';
import differences from '../../../docs/where-we-differ.md?raw';

export interface Section {
  readonly id: string;
  readonly title: string;
}

const NUMBERED = /^(\d+(?:\.\d+)?) /;
const CITED = /(?<![\d.])(\d{1,2}\.\d{1,2})(?!\.?\d)/g;

const anchorOf = (heading: string): string =>
  `rule-${NUMBERED.exec(heading)?.[1] ?? heading.toLowerCase().replace(/\W+/g, '-')}`;

// The second page joins the first as its last section.
const source = `${rulebook.replace(/^# .*/, '## About these rules')}\n\n${differences.replace(/^#/gm, '##')}`;
const headings = new Marked().lexer(source).flatMap((token) => (token.type === 'heading' ? [token] : []));
const anchors = new Set(headings.map(({ text }) => anchorOf(text)));

const markdown = new Marked({
  renderer: {
    heading: ({ text, depth }) => `<h${depth + 1} id="${anchorOf(text)}">${text}</h${depth + 1}>`,
    // Links between the pages of docs/ mean nothing inside the app.
    link: ({ text }) => text,
  },
  hooks: {
    postprocess: (html) =>
      html.replace(/<h\d.*?<\/h\d>|<[^>]+>|[^<]+/g, (part) =>
        part.startsWith('<')
          ? part
          : part.replace(CITED, (rule) => (anchors.has(`rule-${rule}`) ? `<a href="#rule-${rule}">${rule}</a>` : rule)),
      ),
  },
});

/** The rulebook of docs/, with an anchor at every rule and a link wherever one is cited. */
export const RULEBOOK_HTML = markdown.parse(source, { async: false });

export const SECTIONS: readonly Section[] = headings
  .filter(({ depth }) => depth === 2)
  .map(({ text }) => ({ id: anchorOf(text), title: text }));
