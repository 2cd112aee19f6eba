// Every screen in a language whose messages are English between ⟦ and ⟧. What stands outside them must be data.
import { STARTER_LIST } from '../../src/features/watch/watchlist/starterList.ts';
import { en } from '../../src/i18n/en.ts';
import { ACCOUNTS, COLLEGE, expect, SUPER, test, visit } from './fixtures.ts';
import { SCENES, stage } from './scenes.ts';

const mapMessages = (messages, change) =>
  typeof messages === 'string'
    ? change(messages)
    : Object.fromEntries(Object.entries(messages).map(([key, one]) => [key, mapMessages(one, change)]));

const stringsIn = (value) =>
  typeof value === 'string'
    ? [value]
    : Object.values(typeof value === 'object' ? (value ?? {}) : {}).flatMap(stringsIn);

/** What fills a place stays outside, so that a literal cannot hide in it. So does a first letter, to be capitalised. */
const bracket = (message) =>
  message
    .split(/(%\{\w+\}| ?\|\|\|\| ?)/)
    .map((part, index) => (index % 2 || !part ? part : `⟦${part}⟧`))
    .join('')
    .replace(/^⟦(\w)/, '$1⟦');

/**
 * Runs in the page. It takes the brackets out as they are drawn, so that the scenes find their English. What
 * index.html shows before any script has run is left out.
 */
function watchWords() {
  const ATTRIBUTES = ['aria-label', 'title', 'placeholder', 'alt'];
  const known = new WeakMap();
  function read(holder) {
    const text = holder.nodeValue;
    if (known.get(holder) === text) return;
    known.set(holder, text.replace(/[⟦⟧]/g, ''));
    if (known.get(holder) !== text) holder.nodeValue = known.get(holder);
    // A search's marks cut words of data into pieces.
    if (!holder.parentElement?.matches('mark, :has(> mark)')) window.reportWords(text);
  }
  function visitNode(node) {
    if (node.nodeType === Node.TEXT_NODE) return read(node);
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches('style, script, .spinner, #stalled')) return;
    for (const name of ATTRIBUTES) if (node.hasAttribute(name)) read(node.getAttributeNode(name));
    node.childNodes.forEach(visitNode);
  }
  document.addEventListener(
    'change',
    async ({ target }) => {
      for (const file of target.files ?? [])
        window.reportData([file.name, ...(await file.text()).split(/[,\n]/)]);
    },
    true,
  );
  new MutationObserver(
    () => document.documentElement.lang === 'hi' && visitNode(document.documentElement),
  ).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
}

/** But for one that was cut short. */
const wordsOf = (text) =>
  text
    .toLowerCase()
    .replace(/\w+…/, '')
    .match(/[a-z]{2,}/g) ?? [];
const MESSAGES = new Set(stringsIn(en));

/** The product's name, keys, the clock's suffixes, and the headings of a file, which are English in every language. */
const NOT_WORDING = ['Campus Admin', 'Ctrl', 'Esc', 'am', 'pm', 'University Name, Email Domain'];

function literalsIn(drawn, data) {
  const dataWords = new Set([...data].flatMap(wordsOf));
  const isLiteral = (piece) =>
    (MESSAGES.has(piece) && !data.has(piece)) || wordsOf(piece).some((word) => !dataWords.has(word));
  return [...new Set(drawn.flatMap((text) => text.split(/⟦[^⟦⟧]*⟧/).map((piece) => piece.trim())))].filter(
    (piece) => wordsOf(piece).length > 0 && isLiteral(piece),
  );
}

test.use({ watchEvery: 3600 });

for (const [who, scenes] of Object.entries(SCENES)) {
  test(
    `every word that a ${who} sees is from the catalogue`,
    { tag: '@sweep' },
    async ({ page, context }) => {
      test.setTimeout(60_000 + Object.keys(scenes).length * 30_000);
      const drawn = [];
      const data = new Set([
        ...NOT_WORDING,
        ...stringsIn(STARTER_LIST),
        Intl.DateTimeFormat().resolvedOptions().timeZone,
      ]);
      await context.exposeFunction('reportWords', (text) => void drawn.push(text));
      await context.exposeFunction('reportData', (texts) => texts.forEach((text) => data.add(text)));
      await context.addInitScript(watchWords);
      await context.route('**/assets/hi-*.js', (route) =>
        route.fulfill({
          contentType: 'text/javascript',
          body: `export const hi = ${JSON.stringify(mapMessages(en, bracket))}`,
        }),
      );
      context.on('response', async (response) => {
        if (!/\/(api|journal)\//.test(response.url())) return;
        for (const text of stringsIn(await response.json().catch(() => null))) data.add(text);
      });

      await visit(page, who === 'super' ? SUPER : COLLEGE, ACCOUNTS[who]);
      await page.getByRole('banner').getByRole('button').last().click();
      await page.getByRole('menuitem', { name: 'Language' }).click();
      await page.getByRole('menuitemradio', { name: 'हिन्दी' }).click();
      await expect(page.locator('html')).toHaveAttribute('lang', 'hi');
      if (!(who in ACCOUNTS)) await context.clearCookies();
      await page.goto('about:blank');

      for (const [name, scene] of Object.entries(scenes)) {
        drawn.length = 0;
        await expect.soft(stage(page, who, scene), name).resolves.toBeUndefined();
        expect.soft(drawn.join(), name).toContain('⟦');
        for (const typed of new URL(page.url()).searchParams.values()) data.add(typed);
        // A reply can be on the screen before it has been read here.
        const softly = expect.configure({ soft: true, timeout: 3000 });
        await softly.poll(() => literalsIn(drawn, data), name).toEqual([]);
      }
    },
  );
}
