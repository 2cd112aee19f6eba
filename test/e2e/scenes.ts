import {
  approveAll,
  button,
  chooseFile,
  COLLEGE,
  csv,
  dialog,
  expect,
  rows,
  studentsWith,
  SUPER,
  visit,
  ACCOUNTS,
} from './fixtures.ts';

const click = (name) => (page) => button(page, name).click();
const clickLast = (label) => (page) => page.getByLabel(label).last().click();
const openRow = (page) => rows(page).getByRole('link').first().click();
const follow = (name) => (page) => page.getByRole('link', { name }).first().click();
const selectAll = (page) => page.getByText(/^Select all \d/).click();
const shows = (text) => (page) => expect(page.getByText(text).first()).toBeVisible();
const lists = (base, names) =>
  Object.fromEntries(names.map((name) => [name, [`${base}/${name}`, shows(/^Showing/)]]));

async function chooseRoster(page) {
  const emails = (await studentsWith(page, '')).filter((_row, index) => index % 3).map(({ email }) => email);
  const lines = [
    'Email,Guardian email',
    ...emails.map((email) => `${email},home@mail.example`),
    'new@north.example,',
    'none,',
  ];
  await chooseFile(page, csv(lines.join('\n'), 'roster.csv'));
}

const refuseSome = (page) =>
  page.route(
    /approve-event/,
    (route) => route.fulfill({ status: 409, json: { message: 'The hall is taken' } }),
    { times: 2 },
  );

const leaveUnanswered = (page) => page.route(/approve-alumni/, () => {});

/** Every screen, dialog and drawer, by who sees it: an address, and the steps from there. */
export const SCENES = {
  visitor: {
    'sign-in': ['/', click('Sign in'), shows('Email is required')],
    'not found': ['/nowhere', shows('404')],
  },
  super: {
    'platform dashboard': [SUPER, shows('Role Distribution')],
    ...lists(SUPER, ['universities', 'college-admins', 'skills']),
    university: [
      `${SUPER}/universities`,
      follow(/North/),
      shows('north.example'),
      shows('Students & Alumni'),
    ],
    form: [`${SUPER}/universities`, click('Add University'), click('Add'), shows('Campus is required')],
    delete: [`${SUPER}/universities`, clickLast('Delete: '), shows(/^It has/)],
    import: [
      `${SUPER}/universities`,
      click('Import'),
      (page) =>
        chooseFile(
          page,
          csv('universityName,emailDomain,campus\nZenith,@z.example,Hill\nZenith,z.example,Hill\nApex,,Bay'),
        ),
      shows('Import 1'),
    ],
    profile: ['/dashboard/profile', shows('Skills')],
    'profile form': ['/dashboard/profile', click('Edit'), click('Create New Skill')],
    'user menu': [
      `${SUPER}/skills`,
      (page) => page.getByRole('banner').getByRole('button').last().click(),
      shows('Log out'),
    ],
  },
  college: {
    'campus dashboard': [COLLEGE, shows('Role Distribution')],
    trends: [`${COLLEGE}/trends`, shows('Removals by reason')],
    ...lists(COLLEGE, [
      'students',
      'events',
      'forums',
      'rides',
      'marketplace',
      'lost&found',
      'anonymous-reports',
      'alumni',
      'alumni-posts',
      'security-numbers',
    ]),
    filters: [
      `${COLLEGE}/marketplace?maxPrice=9000&sort=price`,
      shows('Max Price'),
      (page) => rows(page).getByRole('checkbox').first().check(),
    ],
    'empty list': [`${COLLEGE}/rides?search=nothing`, shows('No ride found')],
    drawer: [`${COLLEGE}/events`, openRow, shows('Volunteers')],
    student: [`${COLLEGE}/students?status=approved`, openRow, shows('See their posts')],
    leads: [`${COLLEGE}/marketplace`, follow('Sealed laptop, half price'), shows('in 9 other posts')],
    replies: [
      `${COLLEGE}/forums`,
      click('Replies: Library hours during exam week'),
      shows('Longer hours will not help'),
    ],
    'bulk delete': [`${COLLEGE}/forums`, selectAll, click('Delete'), shows('permanently')],
    'bulk approve': [`${COLLEGE}/students`, selectAll, click('Approve'), shows('already decided')],
    job: [`${COLLEGE}/events`, refuseSome, approveAll, shows('Retry failed')],
    roster: [`${COLLEGE}/students`, click('Check roster'), chooseRoster, shows('Review these')],
    search: [
      `${COLLEGE}/rides`,
      (page) => page.getByRole('button', { name: /^Search everything/ }).click(),
      (page) => dialog(page).getByRole('combobox').fill('ra'),
      shows(/\d+ results/),
      shows(/^See all/),
    ],
    'search page': [`${COLLEGE}/search?q=9000000042`, shows(/^10 results$/), selectAll],
    'delete posts': [
      `${COLLEGE}/search?q=9000000042`,
      shows(/^10 results$/),
      selectAll,
      click('Delete'),
      shows('Also reject'),
    ],
    person: [`${COLLEGE}/people/ranjit.oberoi@north.example`, shows('Remove what they posted')],
    'export a person': [
      `${COLLEGE}/people/ranjit.oberoi@north.example`,
      click('Export this person'),
      shows('Save the file'),
    ],
    'erase a person': [
      `${COLLEGE}/people/aditi.gupta@north.example`,
      click('Erase this person'),
      shows('What will go'),
    ],
    'refused erasure': [
      `${COLLEGE}/people/ranjit.oberoi@north.example`,
      click('Erase this person'),
      shows(/^They cannot be erased|^What will go/),
    ],
    'remove a person': [
      `${COLLEGE}/people/ranjit.oberoi@north.example`,
      (page) => page.getByText('Remove what they posted').click(),
      shows('Cancel'),
    ],
    warning: [`${COLLEGE}/people/ranjit.oberoi@north.example`, click('Warn'), shows('Edit choices')],
    'ready reasons': [`${COLLEGE}/review`, click('Warn'), click('Edit choices'), shows('One on each line')],
    'tell them': [
      `${COLLEGE}/history?search=cycle`,
      follow(/^Who took my cycle/),
      click('Tell them'),
      shows('Open in mail'),
    ],
    'event in the queue': [`${COLLEGE}/review?kind=events&order=soonest`, shows('Earlier decisions')],
    'what is new': [`${COLLEGE}/activity`, shows('Show more')],
    history: [`${COLLEGE}/history?action=reject`, shows(/^Showing/)],
    'history entry': [
      `${COLLEGE}/history?search=cycle`,
      follow(/^Who took my cycle/),
      shows('deleted this forum'),
      shows('Meera'),
    ],
    'history job': [`${COLLEGE}/history?job=demo-roster`, selectAll, shows(/^\d+ selected/)],
    case: [`${COLLEGE}/anonymous-reports`, follow('Scam posts on the forum'), shows('left a note')],
    cases: [`${COLLEGE}/cases?state=open`, shows(/^Showing/), selectAll, shows(/^\d+ selected/)],
    'case file': [`${COLLEGE}/cases`, openRow, shows('Timeline and notes')],
    'closing a case': [
      `${COLLEGE}/cases?state=open`,
      openRow,
      (page) => page.getByLabel('State', { exact: true }).selectOption('closed'),
      shows('You can leave it blank'),
    ],
    'new case': [`${COLLEGE}/forums`, openRow, click('New case'), shows('Put it in')],
    'case categories': [`${COLLEGE}/cases`, click('Categories'), shows(/^\d+ days$/)],
    colleagues: [`${COLLEGE}/cases`, click('Colleagues'), shows('Mark as gone')],
    queue: [`${COLLEGE}/review`, shows('Up next'), click('Approve'), click('Reject'), shows('Not yet sent')],
    keys: [
      `${COLLEGE}/review`,
      shows('Up next'),
      (page) => page.keyboard.press('?'),
      shows('Keyboard shortcuts'),
    ],
    flagged: [`${COLLEGE}/flagged`, shows('saw where you')],
    'watchlist preview': [
      `${COLLEGE}/watch`,
      (page) => page.getByLabel('Watch for').fill('pay first'),
      shows('It would match'),
    ],
    'watchlist starter': [`${COLLEGE}/watch`, click('Add the starter list'), shows('model-written')],
    'watchlist import': [
      `${COLLEGE}/watch`,
      click('Import'),
      (page) => chooseFile(page, csv('weed\n*')),
      shows('1 line is left out'),
    ],
    'watchlist removal': [`${COLLEGE}/watch`, click('Remove “pay first”'), shows('copies are erased')],
    'watch in the demo': [`${COLLEGE}/watch`, click('Send a test'), shows('a test of alerts')],
    'keep a roster': [
      `${COLLEGE}/students`,
      click('Check roster'),
      chooseRoster,
      click('Keep this roster'),
      shows('This roster is kept'),
    ],
    'new version of a roster': [
      `${COLLEGE}/students`,
      click('Check roster'),
      (page) => chooseFile(page, csv('Email\nlate@north.example', 'late.csv')),
      shows('Added since'),
    ],
    'automatic approval': [
      `${COLLEGE}/watch`,
      (page) => page.getByLabel('Approve new sign-ups automatically').click(),
      shows('may not verify emails'),
    ],
    'returning scammer': [
      `${COLLEGE}/watch`,
      click('The scammer returns'),
      follow('See the queue'),
      shows('Same email as a removed account'),
      shows(/^Approve \d+ on the roster/),
    ],
    'leads to deleted posts': [
      `${COLLEGE}/marketplace`,
      follow('Tablet with pen'),
      shows('in 2 deleted posts'),
    ],
    'failed load': [
      `${COLLEGE}/rides`,
      (page) =>
        page.route(/get-all-rides/, (route) => route.fulfill({ status: 403, json: { message: 'Not now' } })),
      (page) => page.reload(),
      shows('Not now'),
    ],
    // Last, because it never ends.
    'job in the background': [
      `${COLLEGE}/alumni`,
      leaveUnanswered,
      approveAll,
      click('Run in background'),
      (page) => expect(page.getByRole('group', { name: /^Approve/ })).toBeInViewport(),
    ],
  },
};

export async function stage(page, who, [address, ...steps]) {
  await (who in ACCOUNTS ? visit(page, address, ACCOUNTS[who]) : page.goto(address));
  for (const step of steps) await step(page);
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
}
