import { expect, test } from 'vitest';
import { overlapsOf } from '../../src/resources/events/overlaps.ts';
import { hoursOf } from '../../src/resources/events/times.ts';

const clock = (minutes) => `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
const read = (startTime, endTime) =>
  hoursOf({ startTime, endTime })
    .map(({ from, to }) => (to === undefined ? clock(from) : `${clock(from)}-${clock(to)}`))
    .join(' or ');

test.each([
  ['18:00', '20:30', '18:00-20:30'],
  ['09:00:00', '10:00:00', '9:00-10:00'],
  ['6 PM', '8.30 p.m.', '18:00-20:30'],
  ['6:30\u202fpm', '930pm', '18:30-21:30'],
  ['0930 hrs', '1100 hrs', '9:30-11:00'],
  ['18h30', '20h', '18:30-20:00'],
  ['12 am', '12 pm', '0:00-12:00'],
  ['noon', 'midnight', '12:00-24:00'],
  ['2 in the afternoon', '4', '14:00-16:00'],
  ['6-8 pm', '', '18:00-20:00'],
  ['11 to 1pm', '', '11:00-13:00'],
  ['10:30', '11:30 PM', '22:30-23:30'],
  ['10:00', '5 pm', '10:00-17:00'],
  ['10:00', '1:00', '10:00-13:00'],
  ['9', '5', '9:00-17:00'],
  ['2:00', '4:00', '14:00-16:00'],
  ['6:00', '8:00', '6:00-8:00 or 18:00-20:00'],
  ['10 pm', '2 am', '22:00-26:00'],
  ['शाम ६ बजे', 'रात 9 बजे', '18:00-21:00'],
  ['7pm onwards', 'late', '19:00'],
  ['18:00', '18:00', '18:00'],
  ['All day', '', '0:00-24:00'],
  ['TBA', '', ''],
  ['25:99', '', ''],
  ['after the 3rd lecture', '', ''],
])('“%s” to “%s” is %s', (start, end, wanted) => expect(read(start, end)).toBe(wanted));

const event = (id, times, more = {}) => {
  const [startTime, endTime = ''] = times.split('|');
  return { id, date: '2027-02-03', startTime, endTime, status: 'approved', ...more };
};
const verdict = (one, other) =>
  overlapsOf(one, [one, other]).map(({ isSure }) => (isSure ? 'yes' : 'maybe'))[0] ?? 'no';

test.each([
  ['18:00|20:00', '7 pm|9 pm', {}, 'yes'],
  ['18:00|20:00', '7 pm|9 pm', { status: 'pending' }, 'yes'],
  ['18:00|20:00', '8 pm|9 pm', {}, 'no'],
  ['18:00|20:00', '18:00|20:00', { date: '2027-02-04' }, 'no'],
  ['18:00|20:00', '18:00|20:00', { date: null }, 'no'],
  ['10 pm|2 am', '01:00|03:00', { date: '2027-02-04' }, 'yes'],
  ['6 pm', '18:00', {}, 'yes'],
  ['6 pm', '19:00|20:00', {}, 'maybe'],
  ['6 pm', '09:00|10:00', {}, 'no'],
  ['6|8', '6:30|7:30', {}, 'yes'],
  ['6|8', '18:00|19:00', {}, 'maybe'],
  ['TBA', '18:00|19:00', {}, 'maybe'],
])('%s and %s %o: %s', (ours, theirs, more, wanted) => {
  const [one, other] = [event('a', ours), event('b', theirs, more)];
  expect([verdict(one, other), verdict(other, one)]).toEqual([wanted, wanted]);
});

test('a rejected event is in nobody’s way', () => {
  expect(verdict(event('a', '6 pm'), event('b', '6 pm', { status: 'rejected' }))).toBe('no');
});
