import AddIcon from '@mui/icons-material/Add';
import CloseIcon from '@mui/icons-material/Close';
import { Button, IconButton } from '@mui/material';
import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { CaseChange, Copy, Evidence } from '../../../dataProvider/journal/caseFile.ts';
import { readWithCopy } from '../../../dataProvider/journal/copies.ts';
import { replies, type Reply, type Row } from '../../../dataProvider/records.ts';
import type { Field } from '../../../fields/field.ts';
import { translate } from '../../../i18n/index.ts';
import { personPath } from '../../../paths.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { declarationOf } from '../../../resources/index.ts';
import { replyCount, replyKey } from '../../../resources/replies.ts';
import { Moment } from '../../../timeline/entryParts.tsx';
import { adminName } from '../../../timeline/entryWords.ts';
import { entryPath } from '../../../timeline/historyPaths.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { TextLink } from '../../../ui/controls.tsx';
import { Facts, type Fact } from '../../../ui/Facts.tsx';
import { Sentence } from '../../../ui/Sentence.tsx';
import { capitalise, shorten } from '../../../ui/words.ts';
import { CLOSES_BACK, recordPath } from '../../../views/record/addresses.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import { linkName } from '../caseWords.ts';
import { linkTo } from '../caseWrites.ts';
import './caseFile.css';

/** Paper has nothing folded away. */
export const OnPaper = createContext(false);

const TONES = { same: 'green', changed: 'yellow', gone: 'red' } as const;
/** An address may be the picture itself, written out. */
const LONGEST_ADDRESS = 2000;

// Anyone's script may have sent a copy, so it is read as the platform's own rows are.
const asReply = (content: Copy['content']): Reply => replies([{ name: content.author, ...content }], '')[0]!;
const asRow = (resource: string, copy: Copy['content']): Row | undefined =>
  readWithCopy({ resource, copy }, '').copy;

function factsOf<Item>(fields: Field<Item>[], item: Item): Fact[] {
  return fields.flatMap((field) => {
    const name = field.text(item);
    const email = field.author?.(item).email;
    const value = email && email !== name ? translate('cases.evidence.author', { name, email }) : name;
    return value ? { label: translate.declared(field.label), value, isLong: true } : [];
  });
}

/** Plain words only. A picture is given by its address, and is never fetched. */
function CopyFacts({
  list,
  isReply,
  content,
}: {
  list: Declaration;
  isReply: boolean;
  content: Copy['content'];
}): ReactNode {
  const isUnfolded = use(OnPaper);
  const replyFields = list.related.find(({ keyOf }) => keyOf)?.fields ?? [];
  if (isReply) return <Facts facts={factsOf<object>(replyFields, asReply(content))} />;
  const row = asRow(list.name, content);
  if (!row) return null;
  const address = list.picture?.(row);
  const picture = address
    ? [{ label: translate('cases.evidence.picture'), value: shorten(address, LONGEST_ADDRESS), isLong: true }]
    : [];
  const thread = (row.replies ?? []) as Reply[];
  const fields = list.fields.filter((field) => field.source !== replyCount.source);
  return (
    <>
      <Facts facts={[...factsOf(fields, row), ...picture]} />
      {thread.length > 0 && (
        <details open={isUnfolded}>
          <summary>{translate('cases.evidence.replies', { count: thread.length })}</summary>
          {thread.map((reply, index) => (
            <Facts key={index} facts={factsOf<object>(replyFields, reply)} />
          ))}
        </details>
      )}
    </>
  );
}

/** What an admin deleted opens its copy in History. What its author deleted leads nowhere, and is shown here. */
function pathOf(
  { recordId, isReply, copy, original, deleteEntry }: Evidence,
  list: Declaration | undefined,
): string | undefined {
  if (!list || list.isPerson) return personPath({ id: recordId, email: '' });
  if (deleteEntry) return entryPath(list.role, deleteEntry);
  if (original === 'gone') return undefined;
  return recordPath(list, recordId) + (isReply && copy ? `#${replyKey(asReply(copy.content))}` : '');
}

function Copies({ evidence, list }: { evidence: Evidence; list: Declaration }): ReactElement {
  const { copy, seenEarlier, isErased, isReply, changedTo, checkedAt } = evidence;
  if (!copy)
    return (
      <p className="remark">{translate(isErased ? 'cases.evidence.erased' : 'cases.evidence.noCopy')}</p>
    );
  return (
    <>
      {[seenEarlier, copy].map(
        (kept, index) =>
          kept && (
            <div key={index} className="copy">
              <p className="remark">
                <Sentence
                  message={kept.seenBy ? 'cases.evidence.seen' : 'cases.evidence.read'}
                  with={{
                    admin: kept.seenBy && <bdi>{adminName(kept.seenBy)}</bdi>,
                    when: <Moment at={kept.at} />,
                  }}
                />
              </p>
              <CopyFacts list={list} isReply={isReply} content={kept.content} />
            </div>
          ),
      )}
      {changedTo && (
        <div className="copy">
          <p className="remark">{translate('cases.evidence.now')}</p>
          <CopyFacts list={list} isReply={isReply} content={changedTo} />
        </div>
      )}
      <p className="remark">
        <Sentence
          message={checkedAt ? 'cases.evidence.checked' : 'cases.evidence.unchecked'}
          with={{ when: <Moment at={checkedAt} /> }}
        />
      </p>
    </>
  );
}

type OnChange = (change: CaseChange) => void;

function Linked({
  evidence,
  onChange,
}: {
  evidence: Evidence;
  onChange: OnChange | undefined;
}): ReactElement {
  const { id, resource, isReply, deleteEntry, unlinkedAt } = evidence;
  // It was edited between the admin's reading and the server's.
  const original = evidence.original === 'same' && evidence.seenEarlier ? 'changed' : evidence.original;
  const list = declarationOf(resource);
  const isPost = list !== undefined && !list.isPerson;
  const name = linkName(evidence);
  const path = pathOf(evidence, list);
  return (
    <li>
      <div className="head">
        <div>
          <strong dir="auto">
            {path ? (
              <TextLink component={Link} to={path} state={CLOSES_BACK}>
                {name}
              </TextLink>
            ) : (
              name
            )}
          </strong>
          {!isReply && (
            <span className="remark">
              {capitalise(list ? translate.declared(list.noun.one) : translate('journal.person'))}
            </span>
          )}
          {deleteEntry ? (
            <Badge tone="red">{translate('cases.evidence.deleted')}</Badge>
          ) : (
            original && <Badge tone={TONES[original]}>{translate(`cases.evidence.${original}`)}</Badge>
          )}
          {unlinkedAt && <Badge tone="gray">{translate('cases.evidence.unlinked')}</Badge>}
        </div>
        {onChange && !unlinkedAt && (
          <IconButton
            size="small"
            aria-label={translate('cases.evidence.unlink', { name })}
            onClick={() => onChange({ unlink: id })}
          >
            <CloseIcon fontSize="small" />
          </IconButton>
        )}
      </div>
      {isPost && <Copies evidence={evidence} list={list} />}
    </li>
  );
}

/** Nothing is ever suggested for linking, as a guess could point to a report's author. */
export function EvidenceList({
  evidence,
  onChange,
}: {
  evidence: Evidence[];
  onChange?: OnChange;
}): ReactElement {
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      {evidence.length === 0 ? (
        <p className="remark">{translate('cases.evidence.none')}</p>
      ) : (
        <ul className="kept" aria-label={translate('cases.evidence.title')}>
          {evidence.map((one) => (
            <Linked key={one.id} evidence={one} onChange={onChange} />
          ))}
        </ul>
      )}
      {onChange && (
        <Button
          size="small"
          startIcon={<AddIcon />}
          aria-haspopup="dialog"
          sx={{ mt: 1 }}
          onClick={() => setAdding(true)}
        >
          {translate('cases.evidence.link')}
        </Button>
      )}
      {isAdding && (
        <Slot
          name="recordPicker"
          with={{
            title: translate('cases.evidence.link'),
            onPick({ declaration, row, reply }) {
              setAdding(false);
              onChange?.({ link: linkTo({ declaration, row, reply }) });
            },
            onClose: () => setAdding(false),
          }}
        />
      )}
    </>
  );
}
