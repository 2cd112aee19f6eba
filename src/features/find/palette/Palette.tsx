import CloseIcon from '@mui/icons-material/Close';
import { IconButton, OutlinedInput, useAutocomplete } from '@mui/material';
import {
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useNavigate } from 'react-router';
import { useDebouncedText } from '../../../hooks/useDebouncedText.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { MAX_QUERY_LENGTH } from '../../../text/terms.ts';
import { useResultLink } from '../../../views/record/results.ts';
import type { Target } from '../../../views/writes/write.ts';
import { Gaps } from '../Gaps.tsx';
import { ReadingProgress } from '../ReadingProgress.tsx';
import { verdict } from '../useReading.ts';
import { OptionContent } from './OptionContent.tsx';
import { useResults, type Result } from './useResults.ts';

const PAUSE_MS = 250;

/** What was typed before the dialog's code had come. */
export interface EarlyInput {
  text: string;
  hasEntered: boolean;
}

export interface PaletteProps {
  title: string;
  early?: EarlyInput;
  /** It then finds only people and posts, and hands the chosen one over in place of opening it. */
  onPick?: (target: Target) => void;
  onClose: () => void;
}

export function Palette({ title, early, onPick, onClose }: PaletteProps): ReactElement {
  const translate = useTranslate();
  const navigate = useNavigate();
  const linkTo = useResultLink();
  const [pausedAt, setPausedAt] = useState(early?.text ?? '');
  const [text, setText] = useDebouncedText(pausedAt, setPausedAt, PAUSE_MS);
  const query = useDeferredValue(text.trim());
  const isAnswered = query === text.trim();
  const { groups, seeAll, total, isFirstSettled, terms, reading } = useResults(query, pausedAt, !!onPick);
  const found = groups.flatMap(({ results }) => results);
  const options = seeAll ? [...found, seeAll] : found;

  function choose({ key, entry, match }: Result): void {
    onClose();
    if (!entry) return void navigate(match?.path ?? key);
    if (onPick) return onPick(entry);
    const { to, state, onClick } = linkTo(entry, { items: found.flatMap((result) => result.entry ?? []) });
    onClick();
    void navigate(to, { state });
  }

  // An Enter that comes before any result waits for the first one.
  const [hasEntered, setEntered] = useState(early?.hasEntered ?? false);
  const chooseFirst = useEffectEvent(() => options[0] && choose(options[0]));
  useEffect(() => {
    if (hasEntered && isAnswered && isFirstSettled) chooseFirst();
  }, [hasEntered, isAnswered, isFirstSettled]);

  const [hasMoved, setMoved] = useState(false);
  const { getRootProps, getInputProps, getListboxProps, getOptionProps } = useAutocomplete<Result>({
    options,
    open: true,
    value: null,
    inputValue: text,
    autoHighlight: true,
    clearOnBlur: false,
    selectOnFocus: false,
    handleHomeEndKeys: false,
    disableCloseOnSelect: true,
    filterOptions: (all) => all,
    // As lists arrive, MUI keeps the highlight on the same label. Until the admin moves it, it belongs on the first.
    getOptionLabel: ({ key }) => (hasMoved ? key : ''),
    getOptionKey: ({ key }) => key,
    onHighlightChange: () => setMoved(true),
    onInputChange(_event, typed, reason) {
      if (reason !== 'input') return;
      setText(typed);
      setMoved(false);
      setEntered(false);
    },
    onChange: (_event, result) => result && choose(result),
    onClose: (_event, reason) => reason === 'escape' && onClose(),
  });

  function holdEarlyEnter(event: KeyboardEvent & { defaultMuiPrevented?: boolean }): void {
    const isEarly = event.key === 'Enter' && !hasMoved && (!isAnswered || found.length === 0);
    if (isEarly || event.nativeEvent.isComposing) event.defaultMuiPrevented = true;
    if (isEarly && !event.nativeEvent.isComposing) setEntered(true);
  }

  function toOption(option: Result): ReactElement {
    const { key, ...props } = getOptionProps({ option, index: options.indexOf(option) });
    return (
      <li key={key} {...props}>
        <OptionContent result={option} terms={terms} />
      </li>
    );
  }

  return (
    <>
      <div className="PaletteBox">
        <OutlinedInput
          slotProps={{ root: getRootProps({ onKeyDown: holdEarlyEnter }) }}
          autoFocus
          fullWidth
          placeholder={translate(onPick ? 'find.palette.pick' : 'find.palette.placeholder')}
          inputProps={{ ...getInputProps(), 'aria-label': title, dir: 'auto', maxLength: MAX_QUERY_LENGTH }}
        />
        <IconButton aria-label={translate('common.close')} onClick={onClose}>
          <CloseIcon />
        </IconButton>
      </div>
      {/* A new list for each query starts with the highlight at its top. */}
      <ul
        key={query}
        {...getListboxProps()}
        className="Listbox"
        aria-labelledby={undefined}
        aria-label={translate('find.results')}
        hidden={options.length === 0}
      >
        {groups.map(({ label, results }) => (
          <li key={label} role="none">
            <div className="heading" aria-hidden>
              {label}
            </div>
            <ul role="group" aria-label={label}>
              {results.map(toOption)}
            </ul>
          </li>
        ))}
        {seeAll && toOption(seeAll)}
      </ul>
      <Gaps reading={reading} sx={{ mx: 1.5, mt: 1, flexShrink: 0 }} />
      <div className="PaletteFoot">
        <span role="status">{reading.lists.length > 0 && verdict(total, reading)}</span>
        <ReadingProgress reading={reading} />
      </div>
    </>
  );
}
