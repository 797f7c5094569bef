import { expect, test } from 'vitest';
import { readRoster } from './read-roster.ts';

// Model-written and model-labelled, in the shapes of real exports.
const read = (...rows) => readRoster([{ name: 'roster', rows: rows.map((row) => row.split('|')) }]);

const [ida, al] = [{ name: 'Ida Example' }, { name: 'Al Example' }];

test.each([
  [
    'Luma',
    [
      'api_id|name|first_name|last_name|email|created_at|approval_status|checked_in_at|ticket_name|has_joined_event',
      'gst-0|Ida Example|Ida|Example|ida@example.com|2026-10-01T09:00:00Z|approved||Standard|No',
      'gst-1|Bo Example|Bo|Example|bo@example.com|2026-10-02T09:00:00Z|invited|||No',
      'gst-2|Al Example|||al@example.com|2026-10-03T09:00:00Z|approved||Standard|Yes',
      'gst-3|Ed Example|Ed|Example|ed@example.com|2026-10-04T09:00:00Z|pending_approval||Standard|No',
      'gst-4|Jo Example|Jo|Example|jo@example.com|2026-10-05T09:00:00Z|declined||Standard|No',
    ],
  ],
  [
    'Meetup',
    [
      'Name|User ID|Title|Event Host|RSVP|Guests|RSVPed on|Joined Group on|URL of Member Profile',
      'Ida Example|user 1|Organizer|Yes|Yes||October 1, 2026 9:00 AM|May 2, 2020|https://example.com/1',
      'Bo Example|user 2||No|Waiting List||October 2, 2026 9:00 AM|May 3, 2021|https://example.com/2',
      'Al Example|user 3||No|Yes|1|October 3, 2026 9:00 AM|May 4, 2022|https://example.com/3',
      'Ed Example|user 4||No|No||October 4, 2026 9:00 AM|May 5, 2023|https://example.com/4',
    ],
  ],
  [
    'Eventbrite',
    [
      'Order #|First Name|Last Name|Email|Ticket Type|Order Type|Attendee #|Attendee Status|State',
      '1|Ida|Example|ida@example.com|Attendee|Free Order|11|Attending|OH',
      '2|Bo|Example|bo@example.com|Attendee|Free Order|12|Not Attending|NY',
      '3|Al|Example|al@example.com|Student|Free Order|13|Checked In|OH',
    ],
  ],
  [
    'Tito',
    [
      'Number|Ticket|Ticket Full Name|Ticket First Name|Ticket Last Name|Ticket Email|Ticket Company Name|Void Status|Order Name',
      '1|Standard|Ida Example|Ida|Example|ida@example.com|Acme||Pat Buyer',
      '2|Standard|Bo Example|Bo|Example|bo@example.com|Acme|voided|Pat Buyer',
      '3|Standard|Al Example|Al|Example|al@example.com|Acme||Pat Buyer',
      '4|Standard|||||||Pat Buyer',
      '5|Standard|Ed Example|Ed|Example|ed@example.com|Acme|true|Pat Buyer',
    ],
  ],
  [
    'Google Forms',
    [
      'Timestamp|Your name|Will you attend?|Will you join us for lunch?|Have you attended one before?|Any experience with TDD?',
      '10/1/2026 9:00:00|Ida Example|Yes, I’ll be there|No|No|Yes',
      '10/1/2026 9:05:00|Bo Example|No|No|Yes|No',
      '10/1/2026 9:10:00|Al Example|Yes|Yes|Yes|I tried it once at work',
      '10/1/2026 9:15:00|Ed Example|Sorry, can’t make it|No|No|No',
    ],
  ],
  [
    'an anonymous Microsoft Form',
    [
      'ID|Start time|Completion time|Email|Name|Last modified time|Name2',
      '1|10/1/26 9:00|10/1/26 9:01|anonymous|||Ida Example',
      '2|10/1/26 9:05|10/1/26 9:06|anonymous|anonymous||Al Example',
    ],
  ],
  [
    'a Microsoft Form that asks politely',
    [
      'Id|Email|Name|Please enter your full name|Are you coming to the coderetreat?',
      '1|anonymous||Ida Example|Yes',
      '2|anonymous||Bo Example|No',
      '3|anonymous||Al Example|Yes',
    ],
  ],
  [
    'a sheet that notes only who is gone',
    ['Name|Status', 'Ida Example|', 'Bo Example|cancelled', 'Al Example|'],
  ],
  [
    'a sheet with other statuses',
    [
      'Name|Employment status|Check-in status|Vegetarian?|Notes',
      'Ida Example|Student|no|Yes|Cancel my lunch please',
      'Al Example|Employed|yes|No|',
    ],
  ],
  [
    'a German sheet',
    [
      'Vorname|Name|Status|Vegetarisch?',
      'Ida|Example|bestätigt|ja',
      'Bo|Example|storniert|ja',
      'Al|Example|angemeldet|nein',
    ],
  ],
])('the export of %s needs no question', (_, rows) => {
  const { people, reading } = read(...rows);
  expect(reading.questions).toEqual([]);
  expect(people).toEqual([ida, al]);
});

test.each([
  ['Where are you coming from?', 'Rome', 'Paris'],
  ['Are there dietary needs?', 'No', 'Nuts'],
  ['Would you like to join our Slack?', 'Yes', 'No'],
  ['Company', 'Voidworks', 'Cancelo Ltd'],
  ['Order Status', 'Eventbrite Completed', 'Free Order'],
  ['Attendee Status', 'Guests Attending', 'Not checked in'],
  ['Status', 'Signed up', 'Organizer'],
  ['Attendance', 'On-site', 'Virtual'],
  ['Attendance', 'FALSE', 'FALSE'],
  ['Attending as', 'Student', 'Professional'],
  ['Did you attend last year?', 'Yes', 'No'],
  ['Can you come early to help?', 'Yes', 'No'],
  ['Will you attend the afterparty?', 'Yes', 'No'],
  ['Schon mal TDD gemacht?', 'Ja', 'Nein'],
  ['Première fois ?', 'Oui', 'Non'],
])('under "%s", "%s" and "%s" keep nobody out', (heading, one, other) => {
  expect(read(`Name|${heading}`, `Ida Example|${one}`, `Al Example|${other}`).people).toEqual([
    ida,
    al,
  ]);
});

test.each([
  ['Teilnehmerstatus', 'Teilnahme', 'Keine Teilnahme', []],
  ['Will you attend?', 'Yes', 'Maybe', ['Ida']],
  ['RSVP', 'Yes', 'Not sure yet', ['Ida']],
  ['Attending', 'x', '', ['Ida']],
  ['Can we count on you being there?', 'Yes', 'No', []],
  ['Will you attend?', 'I’ll be there', 'I will have to cancel', ['Ida']],
  ['Will you attend next Saturday?', 'Yes', 'No', []],
  ['Will you attend our first coderetreat?', 'Yes', 'No', []],
  ['Check if you will attend', 'x', '', []],
  ['Will you take part?', 'Yes', 'No', []],
  ['Bist du da?', 'Ja', 'Nein', []],
  ['Serez-vous là ?', 'Oui', 'Non', []],
  ['Estado', 'Asiste', 'No asiste', []],
  ['Czy będziesz?', 'Tak', 'Nie', []],
  ['Saturday', 'fine', 'waitlist', []],
])(
  'under "%s", "%s" and "%s" seat only %j until the facilitator answers',
  (heading, yes, other, seated) => {
    const { people, leftOut, reading } = read(`Name|${heading}`, `Ida|${yes}`, `Bo|${other}`);
    expect(people.map(({ name }) => name)).toEqual(seated);
    expect(leftOut.at(-1)).toEqual({
      row: 3,
      reason: 'the kit is not sure that they come',
      person: { name: 'Bo' },
    });
    expect(reading.questions[0].text).toContain(`"${heading}"`);
  },
);

test.each([
  ['Experience', 'lots', {}],
  ['Experience', '#DIV/0!', {}],
  ['Experience', '2019-03-01', {}],
  ['Laptop', 'purple', { laptop: false }],
  ['Laptop: I do not have one', 'x', { laptop: false }],
  ['Do you have a laptop, or do you need one?', 'Yes', { laptop: false }],
])(
  'under "%s", "%s" is asked about, and counts for nothing meanwhile',
  (heading, answer, known) => {
    const { people, reading } = read(`Name|${heading}`, `Ida|${answer}`);
    expect(people).toEqual([{ name: 'Ida', ...known }]);
    expect(reading.questions).toMatchObject([{ heading, answer }]);
  },
);
