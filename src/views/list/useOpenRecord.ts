import { useEvent } from 'ra-core';
import { useNavigate } from 'react-router';
import type { Declaration } from '../../resources/declaration.ts';
import { useRecordLink, type RecordLink } from '../record/addresses.ts';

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
