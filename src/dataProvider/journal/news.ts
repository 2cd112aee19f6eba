export interface Colleague {
  id: string;
  name: string;
}

/** A write that was made in another tab, by a colleague or by this admin. */
export interface Change {
  resource: string;
  /** Empty when many rows of the list have changed. */
  recordId: string;
  action: string;
  admin: Colleague;
}

/** How the queue's items are shared out. An item's key is `<resource>/<id>`. */
export interface Deal {
  /** Who else is in the queue. */
  colleagues: Colleague[];
  /** Held for this tab. */
  mine: string[];
  /** Held for others. */
  theirs: string[];
}
