import { useGetList } from 'ra-core';
import type { ReactNode } from 'react';
import { useMatch, useNavigate } from 'react-router';
import type { Erasure } from '../../../../dataProvider/journal/people.ts';
import { useHasJournal } from '../../../../hooks/useHasJournal.ts';
import { useTranslate } from '../../../../i18n/index.ts';
import { HOME_PATHS, personPath } from '../../../../paths.ts';
import { Notice, NoticeButton } from '../../../../ui/Notice.tsx';

/** On the campus's dashboard, because once their account is deleted no list leads to their page. */
export function UnfinishedErasures(): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  const isHome = useMatch(HOME_PATHS.collegeAdmin) !== null;
  const { data = [] } = useGetList<Erasure>('erasures', {}, { enabled: useHasJournal() && isHome });
  return (isHome ? data : []).map(({ id, person, name }) => {
    const open = (
      <NoticeButton onClick={() => void navigate(personPath({ id: person, email: '' }))}>
        {translate('journal.drawer.openPerson')}
      </NoticeButton>
    );
    return (
      <Notice key={id} tone="yellow" actions={open} sx={{ mb: 1.5 }}>
        {translate('personData.erase.unfinished', { name: name || person })}
      </Notice>
    );
  });
}
