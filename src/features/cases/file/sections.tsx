// The parts of a case's file. Its page, a report's drawer and the printed file all draw these.
import { Button, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { CaseFile } from '../../../dataProvider/journal/caseFile.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { WriteItem } from '../../../timeline/items.tsx';
import { formatDay } from '../../../ui/dates.ts';
import './caseFile.css';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="CaseSection">
      <Typography variant="h3" component="h2">
        {title}
      </Typography>
      {children}
    </section>
  );
}

/** From the case's own text. It never links to a report, as "not found" would say that the report has gone. */
export function ReportsSection({
  file: { reports, events },
  onLeave,
}: {
  file: CaseFile;
  onLeave?: (key: string) => void;
}): ReactNode {
  const translate = useTranslate();
  if (reports.length === 0) return null;
  // A case that began with a report keeps one. To move that one, join it to another case.
  const canLeave =
    reports.length > 1 || events.some((event) => event.kind === 'started' && event.from !== 'report');
  return (
    <Section title={translate('cases.reports.title', { count: reports.length })}>
      <ul className="kept">
        {reports.map(({ key, title, reason, location, day, copies }) => (
          <li key={key}>
            <div className="head">
              <div>
                <strong dir="auto">{title}</strong>
                {day && (
                  <span className="remark">
                    {translate('cases.reports.arrived', { day: formatDay(day) })}
                  </span>
                )}
              </div>
              {onLeave && canLeave && (
                <Button size="small" aria-haspopup="dialog" onClick={() => onLeave(key)}>
                  {translate('cases.reports.leave')}
                </Button>
              )}
            </div>
            <p className="prose" dir="auto">
              {reason || (title === '' && translate('cases.reports.noText'))}
            </p>
            {location && <p className="remark">{translate('cases.reports.where', { place: location })}</p>}
            {copies > 1 && <p className="remark">{translate('cases.shared', { count: copies })}</p>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function ActionsSection({ file: { actions, evidence } }: { file: CaseFile }): ReactNode {
  const translate = useTranslate();
  if (evidence.length === 0) return null;
  return (
    <Section title={translate('cases.actions.title')}>
      {actions.length === 0 ? (
        <p className="remark">{translate('cases.actions.none')}</p>
      ) : (
        <ol className="TimelineList">
          {actions.map((entry) => (
            <WriteItem key={entry.id} entry={entry} isOfOther />
          ))}
        </ol>
      )}
    </Section>
  );
}
