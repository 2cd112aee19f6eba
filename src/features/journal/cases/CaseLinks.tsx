import AddIcon from '@mui/icons-material/Add';
import CloseIcon from '@mui/icons-material/Close';
import { Box, Button, IconButton } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import type { CaseLink } from '../../../dataProvider/journal/reportCases.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { personPath } from '../../../paths.ts';
import { declarationOf } from '../../../resources/index.ts';
import { capitalise } from '../../../ui/words.ts';
import { CLOSES_BACK, recordPath } from '../../../views/record/addresses.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import type { Target } from '../../../views/writes/write.ts';
import type { ReportCase } from './useCase.ts';
import './CaseLinks.css';

interface CaseLinksProps {
  links: CaseLink[];
  onChange: ReportCase['change'];
}

/** The people and posts that a report is about. Nothing is ever suggested, as a guess could point to its author. */
export function CaseLinks({ links, onChange }: CaseLinksProps): ReactElement {
  const translate = useTranslate();
  const [isAdding, setAdding] = useState(false);
  function add({ declaration, row }: Target): void {
    setAdding(false);
    onChange({ link: { resource: declaration.name, recordId: row.id, name: declaration.nameOf(row) } });
  }
  return (
    <div>
      {links.length > 0 && (
        <ul className="CaseLinks" aria-label={translate('journal.cases.links')}>
          {links.map((link) => (
            <Linked
              key={`${link.resource}/${link.recordId}`}
              link={link}
              onRemove={() => onChange({ unlink: link })}
            />
          ))}
        </ul>
      )}
      <Box sx={{ display: 'flex', alignItems: 'center', minHeight: 34 }}>
        <Button size="small" startIcon={<AddIcon />} aria-haspopup="dialog" onClick={() => setAdding(true)}>
          {translate('journal.cases.link')}
        </Button>
      </Box>
      {isAdding && (
        <Slot
          name="recordPicker"
          with={{ title: translate('journal.cases.link'), onPick: add, onClose: () => setAdding(false) }}
        />
      )}
    </div>
  );
}

function Linked({ link, onRemove }: { link: CaseLink; onRemove: () => void }): ReactElement {
  const translate = useTranslate();
  const list = declarationOf(link.resource);
  const name = link.name || link.recordId;
  const path =
    list && !list.isPerson ? recordPath(list, link.recordId) : personPath({ id: link.recordId, email: '' });
  return (
    <li>
      {list && <list.icon />}
      <Link to={path} state={CLOSES_BACK} dir="auto">
        {name}
      </Link>
      <small>{capitalise(list ? translate.declared(list.noun.one) : translate('journal.person'))}</small>
      <IconButton size="small" aria-label={translate('journal.cases.unlink', { name })} onClick={onRemove}>
        <CloseIcon sx={{ fontSize: 16 }} />
      </IconButton>
    </li>
  );
}
