import { messages } from '../../dataProvider/messages.ts';

export const api = {
  ...messages,
  host: {
    busy: 'The platform has had too many requests, and asks for a pause. Loading goes on by itself at %{time}.',
    slow: 'The server is slow to answer. It may be waking up, which can take a minute.',
    journalGone:
      'The server was restarted without its journal, so changes and reasons are not being recorded.',
    reload: 'Reload',
    hide: 'Hide',
  },
};
