import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Button, Typography, useTheme } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useIsMounted } from 'ra-core';
import { useRef, useState, type ReactElement } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { CaseFile } from '../../../dataProvider/journal/caseFile.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { useToast } from '../../../hooks/useToast.ts';
import { useWindowEvent } from '../../../hooks/useWindowEvent.ts';
import { fullName } from '../../../dataProvider/records.ts';
import { messageOf } from '../../../i18n/errors.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { formatDay, formatInstant } from '../../../ui/dates.ts';
import { Facts, type Fact } from '../../../ui/Facts.tsx';
import { categoryName, dueWords, ownerName, titleOf } from '../caseWords.ts';
import { stateLabel } from '../reports/withCases.tsx';
import { CaseTimeline } from './CaseTimeline.tsx';
import { EvidenceList, OnPaper } from './Evidence.tsx';
import { ActionsSection, ReportsSection, Section } from './sections.tsx';
import { fileKey } from './useCaseFile.ts';

interface Printing {
  file: CaseFile;
  at: string;
}

/** Prints the whole file. While it is on screen the browser's own Print does too, and is traced alike. */
export function PrintButton({ file }: { file: CaseFile }): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const client = useQueryClient();
  const toast = useToast();
  const isMounted = useIsMounted();
  const [isBusy, run] = useSingleFlight();
  // It stays, unseen, since a phone lays the pages out after it has said that printing is over.
  const [printing, setPrinting] = useState<Printing>();
  const screenTitle = useRef<string>(undefined);

  const take = (): Promise<{ data: CaseFile }> =>
    api
      .takeCaseFile({ id: file.id, kind: 'printed' })
      .finally(() => void client.invalidateQueries({ queryKey: fileKey(file.id) }));

  function layOut(taken: CaseFile): void {
    flushSync(() => setPrinting({ file: taken, at: new Date().toISOString() }));
    // The browser names the PDF by it.
    screenTitle.current ??= document.title;
    document.title = translate('cases.print.title', { reference: taken.reference });
  }

  async function print(): Promise<void> {
    try {
      const { data } = await take();
      if (!isMounted.current) return;
      layOut(data);
      window.print();
    } catch (failure) {
      toast.error(translate('cases.print.failed', { why: messageOf(failure) }));
    }
  }

  useWindowEvent('beforeprint', () => {
    if (screenTitle.current !== undefined) return;
    layOut(file);
    take().catch((failure: unknown) =>
      toast.error(translate('cases.print.untraced', { why: messageOf(failure) })),
    );
  });
  useWindowEvent('afterprint', () => {
    document.title = screenTitle.current ?? document.title;
    screenTitle.current = undefined;
  });

  return (
    <>
      <Button
        size="small"
        variant="outlined"
        startIcon={<PrintIcon />}
        aria-disabled={isBusy}
        onClick={() => void run(print)}
      >
        {translate('cases.print.button')}
      </Button>
      {printing && createPortal(<PrintedCase {...printing} />, document.body)}
    </>
  );
}

function PrintedCase({ file, at }: Printing): ReactElement {
  const translate = useTranslate();
  const me = useAdmin();
  const { fontFamily } = useTheme().typography;
  const { reference, state, owner, dueDay, outcome } = file;
  const heading = translate('cases.print.title', { reference });
  const facts: Fact[] = [
    { label: translate('cases.state'), value: stateLabel(state) },
    { label: translate('cases.urgent'), value: translate(file.isUrgent ? 'common.yes' : 'common.no') },
    { label: translate('cases.category'), value: categoryName(file.category) },
    {
      label: translate('cases.owner'),
      value: file.needsOwner ? translate('cases.goneOwner', { name: ownerName(owner) }) : ownerName(owner),
    },
    { label: translate('cases.arrived'), value: formatDay(file.arrivedDay) },
    {
      label: translate('cases.due'),
      value: file.isOverdue ? translate('cases.overdueSince', { day: dueWords(dueDay) }) : dueWords(dueDay),
    },
  ];
  if (state === 'closed')
    facts.push({
      label: translate('cases.outcome'),
      value: outcome || translate('cases.noOutcome'),
      isLong: true,
    });
  return (
    <article className="PrintedCase">
      {/* The pages' margins take nothing from the elements on them. */}
      <style>{`:root { --printed-case: ${JSON.stringify(heading)}; --printed-font: ${fontFamily}; }`}</style>
      <header>
        <Typography color="textSecondary">{heading}</Typography>
        <Typography variant="h1" dir="auto">
          {titleOf(file)}
        </Typography>
        <Facts facts={facts} />
        <Typography variant="body2" color="textSecondary">
          {translate('cases.print.by', {
            admin: fullName(me) || me.email,
            when: formatInstant(at),
            zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
          })}
        </Typography>
      </header>
      <ReportsSection file={file} />
      <Section title={translate('cases.timeline.title')}>
        <CaseTimeline file={file} />
      </Section>
      <Section title={translate('cases.evidence.title')}>
        <OnPaper value>
          <EvidenceList evidence={file.evidence} />
        </OnPaper>
      </Section>
      <ActionsSection file={file} />
    </article>
  );
}
