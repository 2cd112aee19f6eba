import '@testing-library/jest-dom/vitest';
import { configure } from '@testing-library/react';
import { vi } from 'vitest';

configure({ asyncUtilTimeout: 10_000 });

// As `vitest.config.ts` does for the style sheets.
vi.mock('@emotion/cache', async (original) => {
  const { default: createCache } = await original();
  function dropLayout(rule) {
    if (rule.type === 'decl' && !/^(display|visibility|opacity|content)$/.test(rule.props)) rule.value = '';
  }
  return { default: (options) => createCache({ ...options, stylisPlugins: [dropLayout] }) };
});

// What a browser has and jsdom lacks.
window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};
window.matchMedia = () => ({
  matches: false,
  addEventListener() {},
  removeEventListener() {},
  addListener() {},
  removeListener() {},
});
window.ResizeObserver = class {
  observe() {}
  disconnect() {}
};
