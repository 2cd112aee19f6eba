import { useShowContext } from 'ra-core';
import { useId, type ReactElement } from 'react';
import { hasStatus } from '../../dataProvider/errors.ts';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { SidePanel } from '../../ui/SidePanel.tsx';
import { capitalise } from '../../ui/words.ts';
import { Slot } from '../slots/Slot.tsx';
import { DrawerActions } from './DrawerActions.tsx';
import { NoRecord } from './NoRecord.tsx';
import { RecordDetails, RecordHeading } from './RecordDetails.tsx';
import { RecordStepper } from './RecordStepper.tsx';

interface RecordDrawerProps {
  declaration: Declaration;
  onClose: () => void;
}

export function RecordDrawer({ declaration, onClose }: RecordDrawerProps): ReactElement {
  const { noun } = declaration;
  const { record: known, error, refetch } = useShowContext<Row>();
  const record = hasStatus(error, 404) ? undefined : known;
  const titleId = useId();

  return (
    <SidePanel
      titleId={titleId}
      caption={capitalise(noun.one)}
      tools={<RecordStepper noun={noun} />}
      heading={record && <RecordHeading id={titleId} declaration={declaration} record={record} />}
      bodyKey={record?.id}
      footer={record && <DrawerActions declaration={declaration} record={record} onDone={onClose} />}
      onClose={onClose}
    >
      {(error || !record) && <NoRecord noun={noun} error={error} onRetry={refetch} />}
      {record && (
        <>
          <RecordDetails declaration={declaration} record={record} />
          <Slot name="recordSections" with={{ declaration, record }} />
        </>
      )}
    </SidePanel>
  );
}
