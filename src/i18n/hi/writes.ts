import type { Catalogue } from '../en.ts';

export const writes: Catalogue['writes'] = {
  status: {
    pending: 'लंबित',
    approved: 'स्वीकृत',
    rejected: 'अस्वीकृत',
  },
  anyway: 'फिर भी %{verb}',
  added: '%{noun}: जोड़ दिया गया',
  updated: '%{noun}: बदलाव सहेजा गया',
  done: 'हो गया',
  failed: 'कुछ गड़बड़ हो गई।',
  skipped: '%{name} को छोड़ दिया गया। %{why}',
  notSaved: 'सहेजा नहीं गया। %{why}',
  deletedAlready: '%{noun}: पहले ही हटाया जा चुका है। %{why}',
  notLoaded: 'कुछ नहीं भेजा गया, क्योंकि कंसोल का एक हिस्सा लोड नहीं हुआ। पेज फिर से लोड करें।',
  notChecked: 'कुछ नहीं भेजा गया, क्योंकि पंक्ति की जाँच नहीं हो सकी। %{why}',
  notReadBack: 'सर्वर ने अनुरोध मान लिया, पर पंक्ति दोबारा पढ़ी नहीं जा सकी। %{why}',
  noEffect: 'सर्वर ने अनुरोध मान लिया, पर पंक्ति पहले जैसी ही है।',
  harmUnknown: 'इसका और किस पर असर होगा, यह जाँचा नहीं जा सका। %{why}',
  sure: 'क्या आप पक्का ऐसा करना चाहते हैं?',
  changed: {
    added: 'इसे पहले ही जोड़ा जा चुका है।',
    deleted: 'यह अब सूची में नहीं है: इस बीच इसे हटा दिया गया।',
    unlisted: 'यह अब सूची में नहीं है: इस बीच इसे हटा दिया गया या इस पर फ़ैसला हो गया।',
    already: 'यह पहले ही %{status} हो चुका है।',
    field: 'इसका %{label} बदलकर “%{value}”',
  },
  byYou: {
    decided: 'इस बीच आपने इसे %{status} कर दिया।',
    status: 'इस बीच आपने इसकी स्थिति %{status} कर दी।',
    edited: 'इस बीच आपने %{fields} कर दिया।',
  },
  byOther: {
    decided: 'इस बीच किसी और ने इसे %{status} कर दिया।',
    status: 'इस बीच किसी और ने इसकी स्थिति %{status} कर दी।',
    edited: 'इस बीच किसी और ने %{fields} कर दिया।',
  },
  did: {
    approve: '%{who} ने इसे %{when} को स्वीकृत किया%{reason}।',
    reject: '%{who} ने इसे %{when} को अस्वीकृत किया%{reason}।',
    delete: '%{who} ने इसे %{when} को हटाया%{reason}।',
    update: '%{who} ने इसे %{when} को बदला%{reason}।',
    create: '%{who} ने इसे %{when} को जोड़ा%{reason}।',
  },
  tried: {
    approve: '%{who} ने इसे %{when} को स्वीकृत करने की कोशिश की%{reason}, और नतीजा पता नहीं है।',
    reject: '%{who} ने इसे %{when} को अस्वीकृत करने की कोशिश की%{reason}, और नतीजा पता नहीं है।',
    delete: '%{who} ने इसे %{when} को हटाने की कोशिश की%{reason}, और नतीजा पता नहीं है।',
    update: '%{who} ने इसे %{when} को बदलने की कोशिश की%{reason}, और नतीजा पता नहीं है।',
    create: '%{who} ने इसे %{when} को जोड़ने की कोशिश की%{reason}, और नतीजा पता नहीं है।',
  },
};
