/** All that an alert can say. Its only parts that vary are the campus's name and counts. */
import type { AlertKind } from '../../src/dataProvider/journal/watch.ts';
import type { DigestLine } from './part.ts';

export interface Message {
  subject: string;
  text: string;
}

export interface News {
  kind: AlertKind;
  count: number;
  /** How many of them are urgent. */
  urgent: number;
  lines: DigestLine[];
}

const HOME = '/dashboard/college-admin';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

const KINDS: Record<AlertKind, { path: string; headline(count: number): string; advice?: string }> = {
  reports: { path: '/anonymous-reports', headline: (count) => counted(count, 'new report') },
  flags: { path: '/flagged', headline: (count) => counted(count, 'new flag') },
  untakenReports: {
    path: '/anonymous-reports',
    headline: (count) => `${counted(count, 'report')} not taken after 15 minutes`,
  },
  untakenFlags: {
    path: '/flagged',
    headline: (count) => `${counted(count, 'flag')} not taken after 15 minutes`,
  },
  digest: { path: '', headline: () => 'what is waiting today' },
  blind: {
    path: '/watch',
    headline: () => 'the watch is blind',
    advice:
      'It cannot read the platform, so nobody is told of new reports. Check them yourself, and tell whoever runs Campus Admin.',
  },
  rosterStopped: {
    path: '/watch',
    headline: () => 'automatic approval has stopped',
    advice: 'An approval had no effect on the platform. New sign-ups wait for an admin.',
  },
  test: {
    path: '/watch',
    headline: () => 'a test of alerts',
    advice: 'An admin asked for this test. Alerts will come the same way.',
  },
};

export function writeMessage(
  { kind, count, urgent, lines }: News,
  campus: string,
  publicUrl: string,
): Message {
  const { path, headline, advice } = KINDS[kind];
  // Chat services read angle brackets as links and mentions.
  const name = campus
    .replace(/[\p{Cc}<>]+/gu, ' ')
    .trim()
    .slice(0, 200);
  const subject = `${urgent > 0 ? 'Urgent: ' : ''}${name}: ${headline(count)}`;
  const body = [
    urgent > 0 && urgent < count && `${urgent} of them ${urgent === 1 ? 'is' : 'are'} urgent.`,
    advice,
    ...lines.map(({ label, count }) => `${label}: ${count.toLocaleString('en-US')}`),
  ];
  return { subject, text: [subject, ...body, publicUrl + HOME + path].filter(Boolean).join('\n') };
}
