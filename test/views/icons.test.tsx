import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import createIcon from '../../src/ui/createIcon.tsx';

const Icon = createIcon(<path d="M0 0h24v24z" />);

test.each([
  [{}, false],
  [{ fontSize: 'small', style: { color: 'red' } }, false],
  [{ fontSize: 'large' }, true],
  [{ color: 'success' }, true],
  [{ sx: { fontSize: 16 } }, true],
])('an icon with %j is drawn and not read out, and is styled by MUI: %s', (props, isStyled) => {
  const svg = render(<Icon {...props} />).container.querySelector('svg[aria-hidden=true]');
  expect(svg.querySelector('path')).toBeInTheDocument();
  expect(svg.classList.contains('MuiSvgIcon-root')).toBe(isStyled);
});

test('an icon with a title is named by it', () => {
  render(<Icon titleAccess="Remove" />);
  expect(screen.getByRole('img', { name: 'Remove' })).toBeInTheDocument();
});
