import type { ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { Page } from '../../../ui/Page.tsx';

export function Flagged(): ReactElement {
  return <Page title={useTranslate()('flags.title')}>{null}</Page>;
}
