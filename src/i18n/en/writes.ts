export const writes = {};
