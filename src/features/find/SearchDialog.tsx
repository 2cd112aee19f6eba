import CloseIcon from '@mui/icons-material/Close';
import { Box, Dialog, IconButton, styled, Typography } from '@mui/material';
import { useEffect, useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useDebouncedText } from '../../hooks/useDebouncedText.ts';
import { Input } from '../../ui/controls.tsx';
import { Notice, NoticeButton } from '../../ui/Notice.tsx';
import { oneLine } from '../../ui/styles.ts';
import { toneStyle } from '../../ui/tone.ts';
import { counted } from '../../ui/words.ts';
import { MAX_SEARCH_LENGTH } from '../../views/list/params.ts';
import { useResults, type Result } from './useResults.ts';

const SEARCH_DELAY_MS = 250;

const Listbox = styled('div')(
  ({
    theme: {
      vars: { palette },
    },
  }) => ({
    overflowY: 'auto',
    padding: '0 12px',
    fontSize: '0.875rem',
    '.heading': {
      padding: '10px 8px 4px',
      color: palette.text.secondary,
      fontSize: '0.75rem',
      fontWeight: 600,
    },
    '[role=option]': {
      display: 'flex',
      alignItems: 'center',
      gap: 10,
      height: 40,
      padding: '0 8px',
      borderRadius: 8,
      cursor: 'pointer',
      scrollMarginTop: 32,
    },
    '[role=option] span': oneLine,
    '[aria-selected=true]': { ...toneStyle('blue'), boxShadow: 'inset 3px 0 currentColor' },
    'small, svg': { color: palette.text.secondary },
    small: { ...oneLine, flex: '1 1 0', fontSize: '0.8125rem', textAlign: 'right' },
  }),
);

export function SearchDialog({
  initialText,
  onClose,
}: {
  initialText: string;
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const id = useId();
  const [applied, setApplied] = useState(initialText);
  const [text, setText] = useDebouncedText(applied, setApplied, SEARCH_DELAY_MS);
  const { groups, isSearching, failed } = useResults(text.trim(), applied);
  const results = groups.flatMap((group) => group.results);

  // Held by key, so that a list which answers late does not move the highlight.
  const [activeKey, setActiveKey] = useState<string>();
  const activeIndex = Math.max(
    0,
    results.findIndex(({ key }) => key === activeKey),
  );
  const active = results[activeIndex];
  const activeId = active && `${id}-${activeIndex}`;
  useEffect(() => {
    document.getElementById(activeId ?? '')?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function choose({ address }: Result): void {
    onClose();
    void navigate(address);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActiveKey(results.at((activeIndex + step) % results.length)?.key);
    else if (event.key === 'Enter' && active && !event.nativeEvent.isComposing) choose(active);
    else return;
    event.preventDefault();
  }

  const found =
    results.length > 0 ? counted(results.length, { one: 'result', many: 'results' }) : 'Nothing found';
  return (
    <Dialog
      open
      fullWidth
      transitionDuration={0}
      onClose={onClose}
      slotProps={{
        paper: {
          'aria-label': 'Search everything',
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
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, p: 1.5, pb: 0.5 }}>
        <Input
          autoFocus
          role="combobox"
          aria-label="Search everything"
          aria-autocomplete="list"
          aria-expanded={results.length > 0}
          aria-controls={id}
          aria-activedescendant={activeId}
          autoComplete="off"
          maxLength={MAX_SEARCH_LENGTH}
          placeholder="Search every list, or go to a screen"
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setActiveKey(undefined);
          }}
          onKeyDown={onKeyDown}
          sx={{ flex: 1, height: 44, fontSize: '1rem' }}
        />
        <IconButton aria-label="Close" onClick={onClose}>
          <CloseIcon />
        </IconButton>
      </Box>
      <Listbox id={id} role="listbox" aria-label="Results" hidden={results.length === 0}>
        {groups.map((group) => (
          <div key={group.label} role="group" aria-label={group.label}>
            <div className="heading" aria-hidden>
              {group.label}
            </div>
            {group.results.map((result) => (
              <div
                key={result.key}
                id={`${id}-${results.indexOf(result)}`}
                role="option"
                aria-selected={result === active}
                onPointerMove={() => setActiveKey(result.key)}
                onClick={() => choose(result)}
              >
                <result.icon fontSize="small" />
                <span>{result.label}</span> <small>{result.detail}</small>
              </div>
            ))}
          </div>
        ))}
      </Listbox>
      {failed.length > 0 && (
        <Notice
          actions={<NoticeButton onClick={() => failed.forEach(({ retry }) => retry())}>Retry</NoticeButton>}
          sx={{ mx: 1.5, mt: 1, flexShrink: 0 }}
        >
          Could not search {failed.map(({ label }) => label).join(', ')}.
        </Notice>
      )}
      <Typography role="status" variant="body2" color="textSecondary" sx={{ px: 2.5, py: 1.25 }}>
        {isSearching ? 'Searching…' : found}
      </Typography>
    </Dialog>
  );
}
