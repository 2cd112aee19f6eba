const account = (_id, firstName, lastName) => ({
  _id,
  firstName,
  lastName,
  email: `${_id}@north.example`,
});
export const VIC = account('vic', 'Vic', 'Talwar');
export const JOSE = account('jose', 'José', 'Núñez');
/** An author whose account is gone. */
const GUS = account('gus', 'Gus', 'Gone');

export const at = (day, hour = 12) => new Date(2026, 2, day, hour).toISOString();

/** A small campus with a scam number in four posts, a reply and a report. */
export const campusRows = () => ({
  students: [{ ...VIC, status: 'Approved', createdAt: at(1) }],
  alumni: [{ user: JOSE, status: 'Approved', createdAt: at(1, 9) }],
  events: [{ _id: 'e1', title: 'Crypto night', status: 'Approved', createdBy: VIC, createdAt: at(2) }],
  forums: [
    {
      _id: 'f1',
      title: 'Room to let',
      content: 'Pay in advance to +91 90000-00042 or at https://pay.example/ab',
      createdBy: VIC,
      createdAt: at(3),
      replies: [],
    },
    {
      _id: 'f2',
      title: 'Library hours',
      content: 'Open until ten. Advance booking at pay.example/abc',
      createdBy: JOSE,
      createdAt: at(4),
      replies: [
        { createdBy: VIC, replyText: 'Cheap books on 9000000042', createdAt: at(9) },
        { name: 'Vic Talwar', replyText: 'I am the other one', createdAt: at(5) },
      ],
    },
  ],
  rides: [
    {
      _id: 'r1',
      pickup: 'Gate',
      destination: 'Airport',
      contact: '09000000042',
      createdBy: GUS,
      createdAt: at(6),
    },
  ],
  marketplace: [
    { _id: 'm1', title: 'Laptop', description: 'Only 500 90000 00042', createdBy: 'vic', createdAt: at(7) },
    {
      _id: 'm2',
      title: 'Lamp',
      description: 'Was 90000, ask vic@north.example or 80000 00042',
      createdBy: JOSE,
    },
  ],
  'lost&found': [
    {
      _id: 'l1',
      itemName: 'Gold chain',
      description: 'Fee to (900) 000-0042',
      name: 'Vic Talwar',
      status: 'found',
      whereFound: 'Café',
      createdAt: at(8),
    },
  ],
  'anonymous-reports': [
    { title: 'A cheat', reason: 'Vic Talwar took money on 9000000042', createdAt: at(8, 15) },
  ],
});
