import { useRef, type HTMLAttributes } from 'react';
import { useWindowEvent } from './useWindowEvent.ts';

const TYPING =
  'input:not([type=checkbox], [type=radio]), textarea, select:not([data-passes-keys] *), [role=menu]';
/** A dialog or menu that has been asked for, and may still be downloading. */
const OPENING = '[aria-haspopup][aria-expanded=true]';

/**
 * The shortcut that a key stands for, in lower case. A layout with no Latin letters gives the letter that an
 * English keyboard has in that place. While an IME composes, keys are its own.
 */
export function shortcutOf({ key, code, isComposing }: KeyboardEvent): string | undefined {
  // Autofill sends key events that have no key.
  if (isComposing || !key) return undefined;
  // The first test spares most keys the other two, which are slow to compile.
  const isOtherScript = key > '~' && /^[\p{L}\p{M}]{1,2}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (isOtherScript && code.startsWith('Key')) return code.slice(3).toLowerCase();
  return key === '؟' ? '?' : key.toLowerCase();
}

interface ShortcutOptions {
  isOn?: boolean;
  /** The keys belong to a dialog or drawer, and rest while another is open over it. */
  inDialog?: boolean;
}

/** Single keys, such as `j` or `arrowdown`. They rest while the admin types, or has a dialog or menu open. */
export function useShortcuts(
  commands: Record<string, ((event: KeyboardEvent) => void) | undefined>,
  { isOn = true, inDialog = false }: ShortcutOptions = {},
): void {
  useWindowEvent('keydown', (event) => {
    const command = commands[shortcutOf(event) ?? ''];
    if (!isOn || !command || event.ctrlKey || event.metaKey || event.altKey) return;
    const isTyping = event.target instanceof Element && event.target.closest(TYPING);
    const isCovered = document.querySelectorAll('[role=dialog]').length > Number(inDialog);
    if (isTyping || isCovered || (!inDialog && document.querySelector(OPENING))) return;
    event.preventDefault();
    command(event);
  });
}

/** A browser takes letters that come this close together as one word to look for. */
const TYPEAHEAD_MS = 1000;

/**
 * Props for an element around selects that share a screen with shortcuts. A select keeps the focus after a choice,
 * and would take the next shortcut as the start of another. It gets letters until then, and while a word is typed.
 */
export function useSelectsAmongShortcuts(shortcuts: readonly string[]): HTMLAttributes<HTMLElement> {
  const select = useRef({ hasChosen: false, typedAt: -Infinity });
  const choose = (): void => void (select.current.hasChosen = true);
  return {
    ...{ 'data-passes-keys': true },
    onChange: choose,
    // Choosing the same option again makes no change.
    onClick: choose,
    onBlur: () => void (select.current = { hasChosen: false, typedAt: -Infinity }),
    onKeyDown(event) {
      if (!(event.target instanceof HTMLSelectElement) || event.key.length > 1) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const { hasChosen, typedAt } = select.current;
      const isShortcut = shortcuts.includes(shortcutOf(event.nativeEvent) ?? '');
      if (isShortcut && hasChosen && Date.now() - typedAt > TYPEAHEAD_MS) return;
      select.current.typedAt = Date.now();
      if (isShortcut) event.stopPropagation();
    },
  };
}
