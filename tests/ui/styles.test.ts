import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it('no class is styled by two sheets, since a screen once opened leaves its sheet in the page', () => {
  const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.css'));
  const classes = sheets.flatMap((file) => [
    ...new Set(readFileSync(`src/${file}`, 'utf8').match(/^\.[\w-]+(?= *[{,])/gm)),
  ]);
  expect(classes.length).toBeGreaterThan(100);
  expect(classes.filter((name, index) => classes.indexOf(name) !== index)).toEqual([]);
});
