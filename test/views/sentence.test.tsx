import { render } from '@testing-library/react';
import { I18nContext } from 'ra-core';
import { expect, test } from 'vitest';
import { Sentence } from '../../src/ui/Sentence.tsx';

test('a sentence keeps its elements under a provider that writes places another way', () => {
  const provider = {
    translate: (_key, values) => '{{job}}: {{deed}}!'.replace(/{{(\w+)}}/g, (_place, name) => values[name]),
    changeLocale: () => Promise.resolve(),
    getLocale: () => 'en',
  };
  const { container } = render(
    <I18nContext value={provider}>
      <Sentence message="journal.timeline.inJob" with={{ deed: <b>Nora</b>, job: '%{deed}' }} />
    </I18nContext>,
  );
  expect(container.innerHTML).toBe('%{deed}: <b>Nora</b>!');
});
