import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Slot } from '../../views/slots/Slot.tsx';
import './Tasks.css';

export function Tasks(): ReactElement {
  const translate = useTranslate();
  return (
    <section className="Tasks" aria-label={translate('pages.dashboard.toDo')}>
      <Slot name="dashboard" />
    </section>
  );
}
