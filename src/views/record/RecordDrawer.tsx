import ForwardIcon from '@mui/icons-material/ArrowForward';
import { Button } from '@mui/material';
import { useShowContext } from 'ra-core';
import { useId, type ReactElement, type ReactNode } from 'react';
import { hasStatus } from '../../dataProvider/errors.ts';
import { isServerId, type Row } from '../../dataProvider/records.ts';
import { useHasWaited } from '../../hooks/useHasWaited.ts';
import { useTranslate } from '../../i18n/index.ts';
import { personPath } from '../../paths.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { PlainLink } from '../../ui/PlainLink.tsx';
import { SidePanel } from '../../ui/SidePanel.tsx';
import { capitalise } from '../../ui/words.ts';
import { Slot } from '../slots/Slot.tsx';
import { DrawerActions } from './DrawerActions.tsx';
import { NoRecord } from './NoRecord.tsx';
import { RecordDetails, RecordHeading } from './RecordDetails.tsx';
import { RecordStepper } from './RecordStepper.tsx';
import type { RecordProps } from './RecordThumbnail.tsx';
import type { Closing } from './useClose.ts';

const SETTLE_MS = 100;

interface RecordDrawerProps {
  declaration: Declaration;
  closing: Closing;
}

export function RecordDrawer({ declaration, closing }: RecordDrawerProps): ReactElement {
  const translate = useTranslate();
  const { noun } = declaration;
  const { record: known, error, refetch } = useShowContext<Row>();
  const record = hasStatus(error, 404) ? undefined : known;
  const titleId = useId();

  return (
    <SidePanel
      titleId={titleId}
      caption={capitalise(translate.declared(noun.one))}
      tools={<RecordStepper noun={noun} />}
      heading={record && <RecordHeading id={titleId} declaration={declaration} record={record} />}
      bodyKey={record?.id}
      footer={record && <Footer declaration={declaration} record={record} closing={closing} />}
      onClose={closing.close}
    >
      {(error || !record) && <NoRecord noun={noun} error={error} onRetry={refetch} />}
      {record && (
        <>
          <RecordDetails declaration={declaration} record={record} />
          <PostsLink declaration={declaration} record={record} />
          <FeatureSections declaration={declaration} record={record} />
        </>
      )}
    </SidePanel>
  );
}

/** The key is in here, because the panel's body, which is its sibling, has the same one. */
function Footer(props: RecordProps & { closing: Closing }): ReactElement {
  return <DrawerActions key={props.record.id} {...props} />;
}

/** Only a campus's own admins have its people's pages. */
function PostsLink({ declaration: { isPerson, role }, record: { id } }: RecordProps): ReactElement | null {
  const translate = useTranslate();
  if (!isPerson || role !== 'collegeAdmin' || !isServerId(id)) return null;
  return (
    <Button
      component={PlainLink}
      to={personPath({ id, email: '' })}
      size="small"
      variant="outlined"
      endIcon={<ForwardIcon />}
      style={{ justifySelf: 'start' }}
    >
      {translate('record.seePosts')}
    </Button>
  );
}

/** The record itself is painted first, and one that the admin only steps past has nothing read about it. */
function FeatureSections(props: RecordProps): ReactNode {
  return useHasWaited(SETTLE_MS) && <Slot name="recordSections" with={props} />;
}
