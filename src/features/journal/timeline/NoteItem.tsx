import type { ReactElement } from 'react';
import type { Note } from '../../../dataProvider/journal/notes.ts';
import { Thumbnail } from '../../../ui/Picture.tsx';
import { adminName } from '../entryWords.ts';
import { Moment } from '../Moment.tsx';

export function NoteItem({ note }: { note: Note }): ReactElement {
  return (
    <li>
      <Thumbnail src={null} personName={note.admin.name} size={24} />
      <div>
        <div className="line">
          <span>
            <b>
              <bdi>{adminName(note.admin)}</bdi>
            </b>{' '}
            left a note
          </span>
          <Moment at={note.at} />
        </div>
        <p className="note" dir="auto">
          {note.text}
        </p>
      </div>
    </li>
  );
}
