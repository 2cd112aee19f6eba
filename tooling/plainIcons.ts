import type { Plugin } from 'vite';

/** MUI works out an icon's styles each time that one is drawn, and a first screen has over twenty. */
export const plainIcons = (): Plugin => ({
  name: 'plain-icons',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/utils\/createSvgIcon\b/ },
    handler(_id, importer) {
      return importer?.includes('/@mui/icons-material/') ? this.resolve('/src/ui/createIcon.tsx') : null;
    },
  },
});
