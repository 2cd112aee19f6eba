import type { Catalogue } from '../en.ts';

export const common: Catalogue['common'] = {
  counted: '%{count} %{noun}',
  add: 'जोड़ें',
  approve: 'स्वीकृत करें',
  cancel: 'रद्द करें',
  close: 'बंद करें',
  delete: 'हटाएँ',
  edit: 'बदलें',
  loading: 'लोड हो रहा है...',
  reject: 'अस्वीकृत करें',
  retry: 'फिर से कोशिश करें',
  save: 'सहेजें',
  undo: 'वापस लें',
  urgent: 'अत्यावश्यक',
  yes: 'हाँ',
  no: 'नहीं',
};
