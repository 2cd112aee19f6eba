// Model-written, and not checked by a counsellor or by speakers. A word stands alone only if everyday chat lacks it.
import type { NewEntry } from '../../../dataProvider/journal/watchlist.ts';

const entriesOf =
  (isUrgent: boolean) =>
  (phrases: string): NewEntry[] =>
    phrases.split(/[,\n]/).flatMap((phrase) => (phrase.trim() ? { text: phrase.trim(), isUrgent } : []));
const [urgent, ordinary] = [entriesOf(true), entriesOf(false)];

/** Each topic has English, then Hindi, then Hinglish. */
export const STARTER_LIST = {
  selfHarm: urgent(`
    kill myself, killing myself, kill himself, kill herself, kill themselves, end my life, ending my life, end his life
    end her life, end their life, take my own life, take his own life, take her own life, commit* suicide
    attempt* suicide, suicide attempt, suicide note, about suicide, suicidal, want to die, wants to die, wanna die
    better off dead, better off without me, no reason to live, want to live anymore, end it all, self harm*
    harm myself, harming himself, harming herself, cutting myself, hang myself, hang himself, hang herself
    jump off the roof, jump from the roof
    आत्महत्या, खुदकुशी, मरना चाह*, मर जाना चाह*, जीना नहीं चाह*, जीने का मन नहीं, अपनी जान दे*, अपनी जान ले*
    जिंदगी खत्म कर*, खुद को खत्म, फांसी लगा*, नस काट*, जहर खा*
    aatmahatya, atmahatya, khudkushi, suicide kar*, marna chah*, mar jana chah*, mar jaana chah*, jeena nah* chah*
    jeene ka man* nah*, apni jaan de*, apni jaan le*, zindagi khatam kar*, khud ko khatam, phansi laga*, fansi laga*
    nas kaat*, zeher kha*, zehar kha*
  `),
  ragging: [
    ...urgent(`
      seniors beat*, beaten by * senior*, forced * to strip, made * strip
      कपड़े उतरवा*, सीनियर* ने * मारा, सीनियर* ने * पीटा
      kapde utarwa*, senior* ne * maara, senior* ne * peeta
    `),
    ...ordinary(`
      being ragged, got ragged, was ragged, ragged by, ragging us, ragging me, ragging the, ragging junior*
      ragging fresher*, ragging in * hostel, seniors forc*, seniors threaten*, freshers must report, forced * to drink
      रैगिंग हो रही, रैगिंग ले*, रैगिंग कर*, रैगिंग हुई, मुर्गा बना*
      ragging ho rah*, ragging le rah*, ragging kar*, ragging hui, murga bana*
    `),
  ],
  drugs: ordinary(`
    sell* weed, buy* weed, score weed, weed available, weed for sale, weed delivery, need a plug, drug dealer*
    sell* drugs, party pills, mdma, lsd tab*, lsd blot*, cocaine, mephedrone, charas, ganja, pills without prescription
    गांजा, चरस, नशे की गोल*, नशे का सामान, ड्रग्स चाहिए, ड्रग्स मिल*
    gaanja, weed chahiye, weed milega, maal phoonk*, nashe ki gol*, nashe ka saman, nashe ka samaan, chitta milega
  `),
  papers: ordinary(`
    paper leak*, leaked * paper*, leaked question*, paper before the exam, answer key before, tomorrow* * paper for sale
    exam paper for sale, write your exam for you, proxy for * exam, marks increased for
    पेपर लीक, लीक पेपर, प्रश्नपत्र लीक, परीक्षा से पहले पेपर, पैसे देकर पास
    exam se pehle paper, paper pehle mil*, paper out ho*, paise dekar pass, paise deke pass
  `),
  scams: ordinary(`
    pay first, pay * in advance, advance payment only, processing fee, refundable fee, courier charge*, transport fee
    scan * to receive, share * otp, tell me * otp, double your money, guaranteed return*, guaranteed placement
    earn * daily from home, prepaid task*, claim your prize, update your kyc
    पहले पैसे भेज*, पहले पेमेंट, एडवांस भेज*, प्रोसेसिंग फीस, ओटीपी बता*, पैसा डबल, पैसे डबल, घर बैठे * कमा*, लॉटरी लगी
    pehle paise bhej*, pehle payment, advance bhej*, otp bata*, otp bhej*, paisa double, paise double
    ghar baithe * kama*, lottery lagi
  `),
};

export type Topic = keyof typeof STARTER_LIST;
