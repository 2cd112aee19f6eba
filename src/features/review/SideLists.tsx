import { ButtonBase } from '@mui/material';
import { memo, useId, type ReactElement, type ReactNode } from 'react';
import type { Colleague } from '../../dataProvider/journal/entries.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useLagging } from '../../hooks/useLagging.ts';
import { useRecogniser } from '../../hooks/useRecogniser.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Card } from '../../ui/Card.tsx';
import { Thumbnail } from '../../ui/Picture.tsx';
import { shorten } from '../../ui/words.ts';
import { RecordThumbnail } from '../../views/record/RecordThumbnail.tsx';
import { captionOf, VERBS } from '../../views/writes/words.ts';
import type { Made } from './Decisions.ts';
import { missedDomain } from './domain.ts';
import type { Item } from './item.ts';
import type { QueueState } from './Queue.ts';
import { RosterMark } from './RosterMark.tsx';
import './SideLists.css';

const MOST_SHOWN = 6;

interface SideListsProps {
  state: QueueState;
  colleagues: Colleague[] | undefined;
  onChoose: (item: Item) => void;
}

export function SideLists({ state: latest, colleagues = [], onChoose }: SideListsProps): ReactElement {
  const lagging = useLagging(latest);
  const state = latest.current && lagging.current ? lagging : latest;
  return (
    <div className="beside">
      {state.current && <UpNext state={state} onChoose={onChoose} />}
      {colleagues.length > 0 && <Colleagues colleagues={colleagues} />}
      {state.held.length > 0 && <HeldList held={state.held} />}
    </div>
  );
}

function SideList({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children: ReactNode;
}): ReactElement {
  const titleId = useId();
  return (
    <Card className="SideList" as="section" aria-labelledby={titleId}>
      <div className="head">
        <h2 id={titleId}>{title}</h2>
        {note}
      </div>
      <ul>{children}</ul>
    </Card>
  );
}

const UpNext = memo(function UpNext({
  state,
  onChoose,
}: {
  state: QueueState;
  onChoose: (item: Item) => void;
}): ReactElement {
  const translate = useTranslate();
  const { items, index, remaining, returned } = state;
  return (
    <SideList title={translate('review.upNext')} note={translate('review.left', { count: remaining })}>
      {items.slice(index + 1, index + 1 + MOST_SHOWN).map((item) => (
        <NextLine
          key={item.key}
          item={item}
          refusal={returned.find((back) => back.item.key === item.key)?.message}
          onChoose={onChoose}
        />
      ))}
    </SideList>
  );
});

interface NextLineProps {
  item: Item;
  refusal: string | undefined;
  onChoose: (item: Item) => void;
}

const NextLine = memo(function NextLine({ item, refusal, onChoose }: NextLineProps): ReactElement {
  const { kind, row } = item;
  const translate = useTranslate();
  const admin = useAdmin();
  const wasRemoved = useRecogniser().data?.(row).same && kind.isPerson;
  const flag = refusal ? (
    <Badge tone="red">{translate('review.notSaved')}</Badge>
  ) : wasRemoved ? (
    <Badge tone="red">{translate('review.removedBefore')}</Badge>
  ) : missedDomain(item, admin) ? (
    <Badge tone="yellow">{translate('review.checkEmail')}</Badge>
  ) : (
    <RosterMark item={item} />
  );
  return (
    <li>
      <ButtonBase className="line" onClick={() => onChoose(item)}>
        <RecordThumbnail declaration={kind} record={row} />
        <span className="words">
          <bdi>{kind.nameOf(row)}</bdi> <small>{shorten(refusal ?? captionOf(kind))}</small>
        </span>
        {flag}
      </ButtonBase>
    </li>
  );
});

function Colleagues({ colleagues }: { colleagues: Colleague[] }): ReactElement {
  const translate = useTranslate();
  return (
    <SideList title={translate('review.colleagues')} note={String(colleagues.length)}>
      {colleagues.slice(0, MOST_SHOWN).map(({ id, name }) => (
        <li key={id} className="line">
          <Thumbnail src={null} personName={name} size={24} />
          <span className="words">{name}</span>
        </li>
      ))}
    </SideList>
  );
}

const HeldList = memo(function HeldList({ held }: { held: readonly Made[] }): ReactElement {
  const translate = useTranslate();
  return (
    <SideList title={translate('review.held.title')} note={String(held.length)}>
      {held
        .slice(-MOST_SHOWN)
        .reverse()
        .map((made) => (
          <HeldLine key={made.item.key} {...made} />
        ))}
    </SideList>
  );
});

const HeldLine = memo(function HeldLine({ item: { kind, row }, status }: Made): ReactElement {
  const translate = useTranslate();
  return (
    <li className="line">
      <span className="words" dir="auto">
        {kind.nameOf(row)}
      </span>
      <Badge tone={status === 'approved' ? 'green' : 'red'}>{translate(VERBS[status])}</Badge>
    </li>
  );
});
