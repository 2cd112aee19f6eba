import type { Catalogue } from '../en.ts';
import { journalMessages } from './journalMessages.ts';

export const api: Catalogue['api'] = {
  refused: 'सर्वर यह अनुरोध पूरा नहीं कर सका।',
  refusedWithStatus: 'सर्वर यह अनुरोध पूरा नहीं कर सका। (HTTP %{status})',
  unreachable: 'सर्वर से संपर्क नहीं हो सका। अपना कनेक्शन जाँचें।',
  timeout: 'सर्वर ने जवाब देने में बहुत देर की। अपना कनेक्शन जाँचें।',
  unreadable: 'सर्वर का जवाब पढ़ा नहीं जा सका।',
  notSent: 'अनुरोध भेजा नहीं गया।',
  unconfirmed: 'बदलाव की पुष्टि नहीं हो सकी।',
  outcomeUnknown: 'नतीजा पता नहीं है: बदलाव सहेजा गया भी हो सकता है और नहीं भी। %{cause}',
  someFailed: '%{total} में से %{failed} नहीं हो सके। %{cause}',
  wentWrong: 'कुछ गड़बड़ हो गई।',

  notFound: 'नहीं मिला',
  noSuchResource: '"%{name}" नाम की कोई सूची नहीं है।',
  noSuchCall: 'API में %{resource} के लिए ऐसी कोई कॉल नहीं है।',
  noId: 'सर्वर ने यह पंक्ति बिना id के भेजी है, इसलिए इस पर कुछ नहीं किया जा सकता।',
  noRows: 'सर्वर के जवाब में पंक्तियों की सूची नहीं है।',
  noTotal: 'सर्वर के जवाब में कई पेज हैं, पर कुल संख्या नहीं है।',
  noCounts: 'सर्वर के जवाब में कोई गिनती नहीं है।',
  tooManyRows:
    '%{total} पंक्तियाँ मिलीं, और एक बार में ज़्यादा से ज़्यादा %{limit} पढ़ी जा सकती हैं। खोज या फ़िल्टर से इन्हें कम करें।',
  stillChanging: 'सूची अभी बदल रही है, इसलिए पूरी नहीं पढ़ी जा सकी। थोड़ी देर में फिर कोशिश करें।',

  sessionEnded: 'आपका सत्र खत्म हो गया है।',
  signedOut: 'किसी ने साइन इन नहीं किया है।',
  sessionUnchecked: 'सर्वर से संपर्क न होने के कारण आपका सत्र जाँचा नहीं जा सका। %{cause}',
  adminsOnly: 'यह कंसोल सिर्फ़ एडमिन के लिए है। एडमिन खाते से साइन इन करें।',
  accountRejected: 'आपका खाता अस्वीकार कर दिया गया है।',

  serverProblem: 'सर्वर में कोई दिक्कत आ गई',
  otherSite: 'किसी दूसरी साइट से बदलाव करने की अनुमति नहीं है',
  notApiAddress: 'यह API का पता नहीं है',
  platformUnreachable: 'प्लेटफ़ॉर्म से संपर्क नहीं हो सका। थोड़ी देर में फिर कोशिश करें।',
  platformSilent: 'प्लेटफ़ॉर्म का जवाब नहीं आया।',
  oddReports: 'प्लेटफ़ॉर्म की रिपोर्टें अपेक्षित रूप में नहीं हैं।',

  journal: journalMessages,
};
