import { useEvent } from 'ra-core';
import { useCallback } from 'react';
import { useLocation, useNavigate, type LinkProps } from 'react-router';
import { pathIn } from '../../paths.ts';
import type { Declaration } from '../../resources/declaration.ts';

type RecordView = 'show' | 'edit';

/** react-admin's own addresses, except that a detail page takes `<list>/<id>` and moves the form to `/edit`. */
export function recordPath(declaration: Declaration, id: string, view: RecordView = 'show'): string {
  const path = pathIn(declaration.role, `${declaration.name}/${encodeURIComponent(id)}`);
  const suffixes = declaration.pages?.detail ? { show: '', edit: '/edit' } : { show: '/show', edit: '' };
  return path + suffixes[view];
}

/** The state of a link whose record, once closed, gives way to the screen that the link was on. */
export const CLOSES_BACK = { closesBack: true };

/** Props for a `Link` to a record, or without an id to the form for a new one. */
export type RecordLink = (id?: string, view?: RecordView) => Pick<LinkProps, 'to'> & { state: object };

/** For links on a list. They carry its query, so that it stays as it is under the drawer or dialog. */
function useRecordLink(declaration: Declaration): RecordLink {
  const { search } = useLocation();
  return useCallback(
    (id, view) => {
      const pathname =
        id === undefined
          ? pathIn(declaration.role, `${declaration.name}/create`)
          : recordPath(declaration, id, view);
      return { to: { pathname, search }, state: CLOSES_BACK };
    },
    [declaration, search],
  );
}

export type OpenRecord = (...link: Parameters<RecordLink>) => void;

/** Opens a record over the list, or without an id the form for a new one. */
export function useOpenRecord(declaration: Declaration): OpenRecord {
  const linkTo = useRecordLink(declaration);
  const navigate = useNavigate();
  return useEvent<Parameters<OpenRecord>, void>((id, view) => {
    const { to, state } = linkTo(id, view);
    void navigate(to, { state });
  });
}
