import SearchIcon from '@mui/icons-material/Search';
import type { ReactElement } from 'react';
import { useDebouncedText } from '../../hooks/useDebouncedText.ts';
import { Input } from '../../ui/controls.tsx';
import { MAX_SEARCH_LENGTH } from './params.ts';

interface SearchBoxProps {
  placeholder: string;
  value: string;
  /** Called once typing has stopped for `delayMs`. */
  onChange: (search: string) => void;
  delayMs: number;
}

/** Holds its own text, so that typing draws nothing but this box. */
export function SearchBox({ placeholder, value, onChange, delayMs }: SearchBoxProps): ReactElement {
  const [text, setText, applyNow] = useDebouncedText(value, onChange, delayMs);
  return (
    <div className="search">
      {SEARCH_ICON}
      <Input
        type="search"
        dir="auto"
        aria-label={placeholder}
        placeholder={placeholder}
        maxLength={MAX_SEARCH_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && applyNow()}
        // On the way to Select all, so that it selects what was typed. A row must not move from under a click.
        onBlur={({ relatedTarget }) => relatedTarget?.closest('.bulk') && applyNow()}
      />
    </div>
  );
}

const SEARCH_ICON = <SearchIcon />;
