import type { SvgIconComponent } from '@mui/icons-material';
import type { ComponentType } from 'react';
import { isAllowed } from '../dataProvider/permissions.ts';
import {
  endpointOf,
  type ActionOf,
  type Endpoint,
  type FilterOf,
  type RecordOf,
  type ResourceName,
} from '../dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../dataProvider/index.ts';
import type { JournalResource } from '../dataProvider/journal/createJournal.ts';
import type { Role, Row } from '../dataProvider/records.ts';
import { hasInput, type Field, type InputField } from '../fields/field.ts';
import type { FilterField } from '../fields/filters.ts';
import type { Catalogue } from '../i18n/en.ts';
import { messageKey, translate, type MessageKey } from '../i18n/index.ts';
import { capitalise, shorten, type Noun } from '../ui/words.ts';

/** Rows that belong to a record, such as its replies. They get a row button, a dialog and a drawer section. */
export interface Related<Item = Row, Child = object> {
  label: string;
  /** What they are called inside a sentence. Defaults to the label. */
  many?: string;
  title: string;
  empty: string;
  icon: SvgIconComponent;
  fields: Field<Child>[];
  load: (api: CampusDataProvider, item: Item, signal: AbortSignal) => Promise<{ data: Child[] }>;
  /** The field that counts them, which the drawer then leaves out. */
  countedBy?: string;
  /** `load` takes them from the record itself, which is therefore read again first. */
  isInRecord?: boolean;
  /** What names one of them in an address, after `#`, so that the drawer opens at it. */
  keyOf?: (child: Child) => string;
  isExportable?: boolean;
}

/** A button on each row and in the drawer, for one of the calls in the endpoint's `actions`. */
export interface RowAction<Item = Row, Action = string> {
  action: Action;
  /** Names it on its button, and in History. */
  verb: string;
  icon: SvgIconComponent;
  /** The toast. Without it, the server's own words are shown. */
  done?: string;
  /** By default every row has it. */
  isOffered?: (item: Item) => boolean;
}

export type ReadyReason = keyof Catalogue['reasons']['ready'];

interface Texts {
  /** Under the list's heading. */
  subtitle?: string;
  /** The search box's placeholder. Without it the list has no search box. */
  search?: string;
  empty: string;
  add: string;
  addTitle: string;
  editTitle: string;
  deleted: string;
  deleteFailed: string;
  statusChanged: (serverMessage: string) => string;
  statusFailed: string;
  /** What goes with a deleted record, for the confirmation of one delete or many. */
  deleteWarning?: string;
}

export interface EditProps<Item = Row> {
  /** Absent when a record is being added. */
  record: Item | undefined;
  onClose: () => void;
}

export interface MenuCountProps {
  onCount: (resource: ResourceName, count: number) => void;
}

interface Views<Item> {
  list: ComponentType;
  filter: ComponentType;
  /** What can be done to the selected rows, in place of approving and deleting them. */
  bulkActions: ComponentType;
  edit: ComponentType<EditProps<Item>>;
  /** The body of the drawer and of the review queue's card. */
  show: ComponentType<{ declaration: Declaration; record: Item }>;
  /** Reports a refused form, in place of the red text in its dialog. */
  saveError: ComponentType<{ message: string }>;
  /** Mounted on every screen, to tell the sidebar how many rows are new. */
  menuCount: ComponentType<MenuCountProps>;
}

/** Whole screens, as react-admin's `<Resource>` takes them. Each takes the place of the console's own. */
interface Pages extends Record<'list' | 'show' | 'edit' | 'create', ComponentType> {
  /** A page at `<list>/<id>`, which a row leads to in place of the drawer. */
  detail: ComponentType<{ declaration: Declaration }>;
}

/** All words in it are a `messageKey` or plain words. A function gives words that are ready to show. */
interface Options<Item, FilterKey, Action = string> {
  label: string;
  noun: Noun;
  icon: SvgIconComponent;
  recordRepresentation: (item: Item) => string;
  /** The first one names the row, and opens it. */
  fields: Field<Item>[];
  filters?: FilterField<FilterKey, Item>[];
  texts?: Partial<Texts>;
  picture?: (item: Item) => string | null;
  /** Its picture is a round avatar. */
  isPerson?: boolean;
  related?: Related<Item>[];
  rowActions?: RowAction<Item, Action>[];
  searchDelayMs?: number;
  /** The fields that make two records the same. It gives the list an Import button. */
  uniqueBy?: (keyof Item & string)[];
  /** Its pending rows can be checked against a roster, by `email`. */
  hasRoster?: boolean;
  /** Deleting or editing one changes rows of other lists too, which are then read again. */
  affectsOtherLists?: boolean;
  /** Counts what a delete affects, for its confirmation. Such records are deleted only one at a time. */
  deleteImpact?: (api: CampusDataProvider, item: Item, signal: AbortSignal) => Promise<string>;
  /** What rejecting these records would harm, if anything. The admin is then asked first. */
  rejectImpact?: (api: CampusDataProvider, items: Item[]) => Promise<string | undefined>;
  /** Offered for rejecting or deleting one, until the campus writes its own. By default, those for its sort of list. */
  readyReasons?: ReadyReason[];
  /** Runs before the list's rows are saved as a file. If it fails, they are not. */
  beforeExport?: (api: CampusDataProvider, items: Item[]) => Promise<unknown>;
  views?: Partial<Views<Item>>;
  pages?: Partial<Pages>;
}

/** A resource with its defaults filled in and its record type forgotten, as the views take it. */
export interface Declaration extends Options<Row, string> {
  name: ResourceName;
  role: Role;
  can: Record<'create' | 'edit' | 'delete' | 'approve', boolean>;
  filters: FilterField[];
  /** The fields that a new record is given, in the form and in an import. */
  createFields: InputField[];
  related: Related[];
  rowActions: RowAction[];
  texts: Texts;
  searchDelayMs: number;
  hasBulkActions: boolean;
  /** A short name that is never empty, for labels and confirmations. */
  nameOf: (row: Row) => string;
}

/** A field has an input only if a call takes it, and is fixed if `update` does not. */
function fitInput(field: Field, { create, update }: Endpoint): Field {
  if (!field.input || update?.body.includes(field.source)) return field;
  const isSent = create?.body.includes(field.source);
  return { ...field, input: isSent ? { ...field.input, isFixed: true } : undefined };
}

/** The defaults are made from the noun each time they are read, since the language can change. */
function textsOf({ noun, texts }: Pick<Options<Row, string>, 'noun' | 'texts'>): Texts {
  const one = (): string => translate.declared(noun.one);
  const capitalised = (key: MessageKey): string => translate(key, { noun: capitalise(one()) });
  return {
    get empty() {
      return translate('resources.defaults.empty', { nouns: translate.declared(noun.many) });
    },
    get add() {
      return capitalised('resources.defaults.add');
    },
    get addTitle() {
      return capitalised('resources.defaults.add');
    },
    get editTitle() {
      return capitalised('resources.defaults.update');
    },
    get deleted() {
      return capitalised('resources.defaults.deleted');
    },
    get deleteFailed() {
      return translate('resources.defaults.deleteFailed', { noun: one() });
    },
    statusChanged: () => translate('resources.defaults.statusChanged'),
    statusFailed: messageKey('resources.defaults.statusFailed'),
    ...texts,
  };
}

/** The name types the record and finds its endpoints. */
export function defineResource<Name extends ResourceName>(
  name: Name,
  typed: Options<RecordOf<NoInfer<Name>>, FilterOf<NoInfer<Name>>, ActionOf<NoInfer<Name>>>,
): Declaration {
  // Sound, because a declaration is only ever given rows that were read under its own name.
  const options = typed as unknown as Options<Row, string>;
  const endpoint = endpointOf(name);
  const { role } = endpoint;
  const fields = options.fields.map((field) => fitInput(field, endpoint));
  const may = (action: string): boolean => isAllowed(role, name, action);
  return {
    filters: [],
    related: [],
    rowActions: [],
    searchDelayMs: 500,
    hasBulkActions: may('approve') || (may('delete') && !options.deleteImpact),
    ...options,
    name,
    role,
    fields,
    createFields: fields.filter(hasInput).filter(({ source }) => endpoint.create?.body.includes(source)),
    can: { create: may('create'), edit: may('edit'), delete: may('delete'), approve: may('approve') },
    nameOf: (row) =>
      shorten(options.recordRepresentation(row)) ||
      translate('record.unnamed', { noun: translate.declared(options.noun.one) }),
    texts: textsOf(options),
  };
}

/**
 * A campus's list that the journal keeps, for a feature to draw with `<List>`. The journal applies every filter and
 * order itself. It is in no registry, so nothing asks the platform for it.
 */
export function defineJournalList<Item>(
  name: JournalResource,
  { canCreate = false, ...typed }: Options<Item, string> & { canCreate?: boolean },
): Declaration {
  const options = typed as unknown as Options<Row, string>;
  return {
    filters: [],
    related: [],
    rowActions: [],
    searchDelayMs: 300,
    ...options,
    name: name as ResourceName,
    role: 'collegeAdmin',
    hasBulkActions: options.views?.bulkActions !== undefined,
    createFields: [],
    can: { create: canCreate, edit: false, delete: false, approve: false },
    nameOf: (row) => shorten(options.recordRepresentation(row)),
    texts: textsOf(options),
  };
}

/** Checks that the fields fit what `load` gives, and then forgets that type. */
export const related = <Item, Child>(list: Related<Item, Child>): Related<Item> =>
  list as unknown as Related<Item>;
