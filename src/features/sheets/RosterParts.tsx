import { Checkbox, FormControlLabel, FormGroup, FormLabel, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { listed, useTranslate } from '../../i18n/index.ts';
import { shorten } from '../../ui/words.ts';
import type { Part, Roster } from './compare/roster.ts';

/** With one tab, a section's own title is enough, unless it is the tab's name that sets it apart. */
export function nameOfPart({ tab, section, standing }: Part, { tabs, parts }: Roster): string {
  const needsTab = tabs.length > 1 || !section || (parts.length === 1 && standing !== 'current');
  return [needsTab && shorten(tab), shorten(section)].filter(Boolean).join(' › ');
}

interface RosterPartsProps {
  roster: Roster;
  onTick: (id: string, isTicked: boolean) => void;
}

/** Which of a file's tabs and sections count. A plain list has nothing to choose. */
export function RosterParts({ roster, onTick }: RosterPartsProps): ReactElement {
  const translate = useTranslate();
  const { parts, skippedTabs } = roster;
  const hasChoice = parts.length > 1 || parts.some(({ standing }) => standing !== 'current');

  const labelOf = (part: Part): ReactElement => (
    <>
      <bdi>{translate('sheets.roster.part', { name: nameOfPart(part, roster), count: part.count })}</bdi>{' '}
      {part.standing !== 'current' && (
        <Typography component="span" variant="body2" color="warning" sx={{ display: 'block' }}>
          {translate(part.standing === 'withdrawn' ? 'sheets.roster.withdrawn' : 'sheets.roster.aside')}
        </Typography>
      )}
    </>
  );

  return (
    <>
      {hasChoice && (
        <FormGroup role="group" aria-label={translate('sheets.roster.parts')}>
          <FormLabel component="div" aria-hidden>
            {translate('sheets.roster.parts')}
          </FormLabel>
          {parts.map((part) => (
            <FormControlLabel
              key={part.id}
              label={labelOf(part)}
              control={
                <Checkbox
                  size="small"
                  checked={part.isTicked}
                  onChange={(_, isTicked) => onTick(part.id, isTicked)}
                />
              }
            />
          ))}
        </FormGroup>
      )}
      {skippedTabs.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          {translate('sheets.roster.skipped', { names: shorten(listed(skippedTabs), 300) })}
        </Typography>
      )}
    </>
  );
}
