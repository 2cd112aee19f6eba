import { expect, test } from 'vitest';
import { foldText } from '../../src/text/foldText.ts';

test.each([
  ['José', 'JOSE'],
  ['Jose\u0301', 'jose'],
  ['Straße', 'STRASSE'],
  ['İstanbul ılık', 'istanbul ILIK'],
  ['Łódź Søren Œuvre', 'lodz soren oeuvre'],
  ['ΟΔΌΣ', 'οδοσ'],
  ['Ёлка', 'елка'],
  ['مُحَمَّـد', 'محمد'],
  ['أحمد', 'احمد'],
  ['שָׁלוֹם', 'שלום'],
  ['ज़रा', 'जरा'],
  ['O’Brien – “ﬁrst”…', 'o\'brien - "first"...'],
  ['ＦＲＥＥ 𝐜𝐚𝐬𝐡', 'free cash'],
  ['pay\u200bme\u00adnt', 'payment'],
  ['९०४२ ٩٠٤٢ ௯', '9042 9042 9'],
  ['first \n\u00a0aid\tkit', 'first aid kit'],
  ['d\u0435posit', 'deposit'],
  ['D\u0415\u200b\u0420\u039fS\u0406T', 'deposit'],
  ['ᴅᴇᴘᴏsɪᴛ 🅽🅾🆆', 'deposit now'],
  ['गाँजा', 'गांजा'],
  ['ज\u093cरूरी', '\u095bरूरी'],
  ['हिन्दी सम्बन्ध', 'हिंदी संबंध'],
  ['अ\u093eज अ\u094cर क\u093e\u0947', 'आज और को'],
  ['അവന\u0d4d\u200d', 'അവ\u0d7b'],
  ['হঠাত\u09cd\u200d', 'হঠা\u09ce'],
  ['ப\u0bc6\u0bbeன்', 'ப\u0bcaன்'],
  ['نش\u06c1', 'نش\u0647'],
])('%s is found as %s', (written, typed) => {
  expect(foldText(written)).toBe(foldText(typed));
});

test.each([
  ['किला', 'केला'],
  ['பல்', 'பால்'],
  ['\u0441\u043e\u0440', 'cop'],
  ['call \u0441\u043e\u0440', 'call cop'],
  ['अन्य', 'अंय'],
  ['バス', 'パス'],
])('%s and %s stay different words', (one, other) => {
  expect(foldText(one)).not.toBe(foldText(other));
});
