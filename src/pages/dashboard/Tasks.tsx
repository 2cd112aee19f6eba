import type { ReactElement } from 'react';
import { Slot } from '../../views/slots/Slot.tsx';
import './Tasks.css';

export function Tasks(): ReactElement {
  return (
    <section className="Tasks" aria-label="To do">
      <Slot name="dashboard" />
    </section>
  );
}
