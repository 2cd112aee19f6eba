import type { ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { Section } from '../Section.tsx';

export function WatchlistSection(): ReactElement {
  return <Section title={useTranslate()('flags.list.title')} />;
}
