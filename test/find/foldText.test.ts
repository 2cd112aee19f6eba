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
])('%s is found as %s', (written, typed) => {
  expect(foldText(written)).toBe(foldText(typed));
});

test.each([
  ['किला', 'केला'],
  ['பல்', 'பால்'],
  ['バス', 'パス'],
])('%s and %s stay different words', (one, other) => {
  expect(foldText(one)).not.toBe(foldText(other));
});
