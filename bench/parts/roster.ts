import { readSheets } from '../../src/features/sheets/core/readSheets.ts';
import { groupSignUps, readRoster } from '../../src/features/sheets/core/roster.ts';
import { median, repeat, type Part } from '../rig/figures.ts';
import { ROSTER_MS } from '../targets.ts';

const LINES = 20_000;
const SIGN_UPS = 5000;
/** The sign-ups that are on the roster. */
const LISTED = 4000;

const emailOf = (number: number): string => `student.${number}@north.example`;

export const roster: Part = {
  title: 'Check roster (in Node, CPU at full speed)',
  async *measure(_rig, runs) {
    const rows = Array.from(
      { length: LINES },
      (_, number) => `${number},"Müller, Zoë", ${emailOf(number).toUpperCase()} ,Computer Science,2`,
    );
    const file = new File([['Roll,Name,Email,Department,Year', ...rows].join('\r\n')], 'roster.csv');
    const signUps = Array.from({ length: SIGN_UPS }, (_, number) => ({
      email: emailOf(LINES - LISTED + number),
      status: 'pending',
    }));

    const times = await repeat(runs, async () => {
      const began = performance.now();
      const [sheet] = await readSheets(file);
      const found = sheet && groupSignUps(readRoster(sheet.lines, signUps), signUps).onRoster.length;
      if (found !== LISTED) throw new Error(`The roster matched ${found} sign-ups, and not ${LISTED}.`);
      return performance.now() - began;
    });
    yield {
      label: '20,000 CSV lines read and matched against 5,000',
      value: median(times),
      unit: 'ms',
      atMost: ROSTER_MS,
    };
  },
};
