import AllIcon from '@mui/icons-material/ArrowForward';
import CloseIcon from '@mui/icons-material/Close';
import { Dialog, IconButton } from '@mui/material';
import { useEffect, useEffectEvent, useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useDebouncedText } from '../../../hooks/useDebouncedText.ts';
import { Input } from '../../../ui/controls.tsx';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { MAX_QUERY_LENGTH } from '../core/terms.ts';
import { Gaps } from '../Gaps.tsx';
import { ReadingProgress } from '../ReadingProgress.tsx';
import { searchPath } from '../searchPath.ts';
import { verdict } from '../verdict.ts';
import { Option } from './Option.tsx';
import { useResults, type Result } from './useResults.ts';
import './SearchDialog.css';

const PAUSE_MS = 250;

/** What was typed before the dialog's code had come. */
export interface EarlyInput {
  text: string;
  hasEntered: boolean;
}

interface SearchDialogProps {
  early: EarlyInput;
  /** It then finds only people and posts, and hands the chosen one over in place of opening it. */
  picking?: Omit<SlotProps['recordPicker'], 'onClose'>;
  onClose: () => void;
}

export function SearchDialog(props: SearchDialogProps): ReactElement {
  const { picking, onClose } = props;
  const title = picking?.title ?? 'Search everything';
  return (
    <Dialog
      open
      fullWidth
      transitionDuration={0}
      onClose={onClose}
      slotProps={{
        paper: {
          'aria-label': title,
          sx: {
            alignSelf: 'flex-start',
            m: 1.5,
            mt: { sm: '10vh' },
            width: '100%',
            maxHeight: 'min(620px, 85%)',
          },
        },
      }}
    >
      <Palette {...props} title={title} />
    </Dialog>
  );
}

/** Apart, so that a key does not redraw the dialog around it. */
function Palette({ early, picking, title, onClose }: SearchDialogProps & { title: string }): ReactElement {
  const navigate = useNavigate();
  const { role } = useAdmin();
  const id = useId();
  const [pausedAt, setPausedAt] = useState(early.text);
  const [text, setText] = useDebouncedText(pausedAt, setPausedAt, PAUSE_MS);
  const q = text.trim();
  const { groups, total, isFirstSettled, terms, reading } = useResults(
    q,
    pausedAt !== '',
    picking !== undefined,
  );
  const found = groups.flatMap((group) => group.results);
  const seeAll: Result = {
    key: 'all',
    label: 'See all',
    icon: AllIcon,
    link: { to: searchPath(role, { q }) },
  };
  const offersAll = terms.length > 0 && !picking;
  const results = offersAll ? [...found, seeAll] : found;

  // Held by key, so that a list which answers late does not move the highlight.
  const [activeKey, setActiveKey] = useState<string>();
  const active = results.find(({ key }) => key === activeKey) ?? results[0];
  const idOf = (result: Result): string => `${id}-${results.indexOf(result)}`;
  const activeId = active && idOf(active);
  useEffect(() => {
    document.getElementById(activeId ?? '')?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function choose({ link: { to, state, onClick }, entry }: Result): void {
    onClose();
    if (picking && entry) return picking.onPick(entry);
    onClick?.();
    void navigate(to, { state });
  }

  // An Enter that comes before any result waits for the first one.
  const [hasEntered, setEntered] = useState(early.hasEntered);
  const chooseActive = useEffectEvent(() => active && choose(active));
  useEffect(() => {
    if (hasEntered && isFirstSettled) chooseActive();
  }, [hasEntered, isFirstSettled]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && active) setActiveKey(results.at((results.indexOf(active) + step) % results.length)?.key);
    else if (event.key !== 'Enter') return;
    else if (active && (activeKey ?? found[0])) choose(active);
    else setEntered(true);
    event.preventDefault();
  }

  const toOption = (result: Result): ReactElement => (
    <Option
      key={result.key}
      id={idOf(result)}
      result={result}
      aria-selected={result === active}
      onPointerMove={() => hasEntered || setActiveKey(result.key)}
      onClick={() => choose(result)}
    />
  );
  return (
    <>
      <div className="PaletteBox">
        <Input
          autoFocus
          dir="auto"
          role="combobox"
          aria-label={title}
          aria-autocomplete="list"
          aria-expanded={results.length > 0}
          aria-controls={id}
          aria-activedescendant={activeId}
          autoComplete="off"
          maxLength={MAX_QUERY_LENGTH}
          placeholder={picking ? 'Search for a person or a post' : 'Search every list, or go to a screen'}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setActiveKey(undefined);
            setEntered(false);
          }}
          onKeyDown={onKeyDown}
        />
        <IconButton aria-label="Close" onClick={onClose}>
          <CloseIcon />
        </IconButton>
      </div>
      <div className="Listbox" id={id} role="listbox" aria-label="Results" hidden={results.length === 0}>
        {groups.map((group) => (
          <div key={group.label} role="group" aria-label={group.label}>
            <div className="heading" aria-hidden>
              {group.label}
            </div>
            {group.results.map(toOption)}
          </div>
        ))}
        {offersAll && toOption(seeAll)}
      </div>
      <Gaps reading={reading} sx={{ mx: 1.5, mt: 1, flexShrink: 0 }} />
      <div className="PaletteFoot">
        <span role="status">{reading.shelves.length > 0 && verdict(total, reading)}</span>
        <ReadingProgress reading={reading} />
      </div>
    </>
  );
}
