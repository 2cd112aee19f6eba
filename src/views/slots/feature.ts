import type { SvgIconComponent } from '@mui/icons-material';
import { createContext, type ComponentType, type ReactNode, type RefObject } from 'react';
import type { RouteObject } from 'react-router';
import type { Flag } from '../../dataProvider/journal/flags.ts';
import type { RosterTab } from '../../dataProvider/journal/rosters.ts';
import type { Person, Reply, Role, Row } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Noun } from '../../ui/words.ts';
import type { ReadControls } from '../reads/LongRead.ts';
import type { Target } from '../writes/write.ts';

export interface ExportProps<Item = object> {
  /** Names the file. */
  title: string;
  fields: Pick<Field<Item>, 'label' | 'text' | 'sheetCell'>[];
  /** A function is called only once a format is chosen, and its read can be cancelled. */
  rows: Item[] | ((controls: ReadControls) => Promise<Item[]>);
  /** With it, a toast says how many rows were exported. */
  noun?: Noun;
  /** The button's words, "Export" by default. */
  label?: string;
  /** For the head of a page: outlined, and only an icon on a phone. */
  isPageAction?: boolean;
  /** `contained` where exporting is what a dialog is for. */
  variant?: 'contained';
}

/** A person, a post, or one of a post's replies, as the admin sees it. */
export interface CaseSubject {
  declaration: Declaration;
  row: Row;
  reply?: Reply | undefined;
  /** The id of the flag that points to it. */
  flag?: string | undefined;
  /** Whether that flag is urgent. */
  isUrgent?: boolean;
}

export interface PickedSheet {
  fileName: string;
  /** `number` is the line or row number that the admin sees in the file. */
  lines: { number: number; cells: string[] }[];
}

/** Each place where features add to a view, and the props that they get there. */
export interface SlotProps {
  /** In the top bar. */
  topBar: object;
  /** Mounted on every screen, to tell the sidebar how much waits on the screen at `path`. */
  menuCounts: { onCount: (path: string, count: number) => void };
  /** Above every screen. */
  notices: object;
  /** What needs doing. Each draws one `TaskCard` in every state, so that the dashboard does not jump. */
  dashboard: object;
  /** Beside a list's heading. These three read the list from `useRowList`. */
  actions: object;
  /** Above the table, on lists with bulk actions. */
  bulkActionButtons: object;
  /** Under the message of a list with no rows. */
  emptyList: object;
  /** At the foot of the drawer. `onDone` goes back to where it was opened from, which may not be its list. */
  drawerActions: { record: Row; onDone: () => void; onShowList: () => void };
  /** In the drawer, after the record's own text and related rows. */
  recordSections: { declaration: Declaration; record: Row };
  /** Beside someone whom the admin is judging: on their page, and on the queue's card. */
  personMarks: { person: Person };
  /** On a person's page, after what they posted. */
  personSections: { person: Person };
  /** Wherever something can start a case, or be added to one. */
  caseButton: CaseSubject;
  /** On the queue's card, under its heading. */
  queueCard: { declaration: Declaration; row: Row };
  /** In the roster's dialog, once a file is read. `emails` are those that count, and `signUps` are the whole list. */
  checkedRoster: {
    declaration: Declaration;
    fileName: string;
    emails: string[];
    tabs: RosterTab[];
    signUps: Row[];
  };
  /** On a flag's card, under its text. */
  flagSections: { flag: Flag };
  /** The posts, replies and events that an entry of the watchlist would match. */
  watchPreview: { entry: string };
  /** In the confirmation of deleting what a lead has found. It puts in `onStartRef` what to do if that goes ahead. */
  leadDeletion: { lead: string; onStartRef: RefObject<(() => void) | undefined> };
  /** Takes a CSV, text or Excel file. `onRead` must be a stable function. */
  sheetPicker: { onRead: (sheet: PickedSheet | undefined) => void };
  /** A dialog that finds one person or post. */
  recordPicker: {
    title: string;
    onPick: (target: Target & { reply?: Reply | undefined }) => void;
    onClose: () => void;
  };
  /** Wherever rows can be saved as a file. Draw it with `ExportSlot`. */
  export: ExportProps;
}

export interface Screen {
  label: string;
  path: string;
  icon: SvgIconComponent;
}

/** All that a feature adds to the console. Views draw it without knowing which feature it came from. */
export interface Feature {
  /** Wraps the whole console, for state that outlives a screen. */
  Provider?: ComponentType<{ children: ReactNode }>;
  routes?: (role: Role) => RouteObject[];
  /** Its entries in the sidebar. They come before the lists, unless `sidebarGroups` places them. */
  screens?: (role: Role) => Screen[];
  /** Adds columns, filters or views to a list's own screens. */
  extendList?: (list: Declaration) => Declaration;
  /** Each may render nothing. */
  slots?: { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]>[] };
}

export const FeaturesContext = createContext<Feature[]>([]);
